// Two made-up steps stand in for the real ones, so that each leaves a mark.
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { parseBackup } from '../../../tests/support/backups.ts';
import { parseRecord } from '#lib/formats/record-schema.ts';
import { parseFragment } from '#lib/formats/share.ts';

vi.mock('./migrations.ts', async (original) => ({
  ...(await original()),
  RECORD_MIGRATIONS: [
    (record) => ({ ...record, id: `${record.id}-2`, log: [...record.log] }),
    (record) => ({ ...record, id: `${record.id}-3` }),
  ],
}));

const frozen = (name) => readFileSync(`tests/frozen/v1/${name}`);
const records = JSON.parse(frozen('records.json'));
const upToDate = records.map((record) => ({ ...record, version: 3, id: `${record.id}-2-3` }));

test('version 1 goes through every step, from storage, a link and a backup alike', async () => {
  expect(records.map(parseRecord)).toEqual(upToDate);
  expect(await parseFragment('game', JSON.parse(frozen('links.json')).game)).toEqual(upToDate[0]);
  expect((await parseBackup(new Blob([frozen('backup.tuanzi')]))).games).toEqual(upToDate);
});

test('a record takes only the steps that it has not had', () => {
  expect(parseRecord({ ...records[0], version: 2 }).id).toBe(`${records[0].id}-3`);
  expect(parseRecord(upToDate[0])).toEqual(upToDate[0]);
});

test('a newer record is refused, and so is one that a step cannot read', () => {
  expect(() => parseRecord({ ...records[0], version: 4 })).toThrow('newerVersion');
  expect(() => parseRecord({ version: 1 })).toThrow('badRecord');
});
