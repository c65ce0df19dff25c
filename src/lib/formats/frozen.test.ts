// The samples in tests/frozen are what players have stored. They are never edited or made again.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { canSetBest } from '#lib/record/record.ts';
import { summarise } from '#lib/record/summary.ts';
import { parseBackup } from '../../../tests/support/backups.ts';
import { parseRecord } from './record-schema.ts';
import { parseSettings } from './settings.ts';
import { parseFragment } from './share.ts';

const frozen = (name) => readFileSync(`tests/frozen/v1/${name}`);
const records = JSON.parse(frozen('records.json'));
// Version 2 of a record only adds to what version 1 could hold.
const migrated = records.map((record) => ({ ...record, version: 2 }));
const { version, ...settings } = JSON.parse(frozen('settings.json'));
const links = JSON.parse(frozen('links.json'));

test('version 1 records open whole, and replay to the same results', () => {
  expect(records.map(parseRecord)).toEqual(migrated);
  const resultOf = (record) => ({ ...summarise(record), assisted: !canSetBest(record) });
  expect(records.map(resultOf)).toMatchObject(JSON.parse(frozen('results.json')));
});

test('version 1 settings open whole', () => {
  expect(parseSettings({ version, ...settings })).toEqual(settings);
});

test('version 1 links open whole', async () => {
  expect(await parseFragment('game', links.game)).toEqual(migrated[0]);
  expect(await parseFragment('challenge', links.challenge)).toMatchObject({
    layout: records[0].layout,
    origin: { rival: { won: true, time: records[0].time } },
  });
});

test('a version 1 backup opens whole', async () => {
  const backup = await parseBackup(new Blob([frozen('backup.tuanzi')]));
  expect(backup).toEqual({
    settings,
    games: migrated,
    setAside: [['torn', { record: 'unreadable' }]],
  });
});
