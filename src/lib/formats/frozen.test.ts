// The samples in tests/frozen are what players have stored. They are never edited or made again.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cardsOf } from '#lib/training/schedule.ts';
import { canSetBest } from '#lib/record/record.ts';
import { recordLayout } from '#lib/record/replay.ts';
import { summarise } from '#lib/record/summary.ts';
import { parseBackup } from '../../../tests/support/backups.ts';
import { pictured } from '../../../tests/support/brute-force.ts';
import { parseDraft } from './draft.ts';
import { parsePositionCode, POSITION_MARK } from './position-link.ts';
import { parsePlayLink } from './play-link.ts';
import { parseRecord } from './record-schema.ts';
import { parseSettings } from './settings.ts';
import { linkedSetup, parseFragment } from './share.ts';
import { parseTrainLink } from '#lib/training/link.ts';
import { parseTraining } from '#lib/training/log.ts';

const frozen = (name, folder = 'v1') => readFileSync(`tests/frozen/${folder}/${name}`);
const second = (name) => JSON.parse(frozen(`${name}.json`, 'v2'));
const resultOf = (record) => ({ ...summarise(record), assisted: !canSetBest(record) });
const records = JSON.parse(frozen('records.json'));
// Version 2 of a record only adds to what version 1 could hold.
const migrated = records.map((record) => ({ ...record, version: 2 }));
const { version, ...settings } = JSON.parse(frozen('settings.json'));
const links = JSON.parse(frozen('links.json'));

test('version 1 records open whole, and replay to the same results', () => {
  expect(records.map(parseRecord)).toEqual(migrated);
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

const { version: settingsVersion, ...laterSettings } = second('settings');

test('version 2 records open whole, and replay to the same results', () => {
  expect(second('records').map(parseRecord)).toEqual(second('records'));
  expect(second('records').map(resultOf)).toMatchObject(second('results'));
});

test('the second release’s settings and training open whole', () => {
  expect(parseSettings({ version: settingsVersion, ...laterSettings })).toEqual(laterSettings);
  const log = parseTraining(second('training'));
  expect(log).toEqual(second('training'));
  expect(cardsOf(log, ['团子'])).toMatchObject([{ id: 'game strict 0', repeats: 1 }]);
});

test('the second release’s links, and its position under analysis, open whole', async () => {
  const { game, challenge, puzzle, puzzleCells, position } = second('links');
  expect(await parseFragment('game', game)).toEqual(second('records')[0]);
  expect((await parseFragment('challenge', challenge)).origin).toEqual(
    second('records').at(-1).origin,
  );
  expect(parseTrainLink(puzzle).puzzle).toEqual(puzzleCells);
  const whole = pictured(4, '001...', '002F..', '001...');
  expect(parsePositionCode(position.slice(POSITION_MARK.length))).toEqual(whole);
  expect(parseDraft(second('draft'))).toEqual({
    position: pictured(4, '001..', '002F.', '001..'),
    larger: { ...whole, mines: null },
    doubtful: [2],
    isFrameDoubtful: false,
  });
});

test('the second release’s backup opens whole', async () => {
  expect(await parseBackup(new Blob([frozen('backup.tuanzi', 'v2')]))).toEqual({
    settings: laterSettings,
    training: second('training'),
    games: second('records'),
    setAside: [],
  });
});

test('links and a draft with open sides and doubts open whole', () => {
  const { part, doubted, draft } = JSON.parse(frozen('positions.json', 'sides'));
  const cells = pictured(null, '001...', '002F..', '001...');
  const doubts = { doubtful: [1, 9], isFrameDoubtful: true };
  const read = (link) => parsePositionCode(link.slice(POSITION_MARK.length));
  expect(read(part)).toEqual({ ...cells, openSides: ['top', 'right'] });
  expect(read(doubted)).toEqual({ ...cells, mines: 4, doubts });
  expect(parseDraft(draft)).toEqual({ position: read(part), ...doubts });
});

const third = (name) => JSON.parse(frozen(`${name}.json`, 'v3'));

test.each(third('games'))(
  'a game of $result.category opens whole, also from each of its links',
  async ({ record, result, links }) => {
    expect(parseRecord(record)).toEqual(record);
    expect(summarise(record)).toMatchObject(result);
    expect(await parseFragment('game', links.game)).toEqual(record);
    for (const setup of [await linkedSetup(links.race), parsePlayLink(links.board, {})])
      expect([setup.grid, setup.layout]).toEqual([record.grid, recordLayout(record)]);
  },
);

test('sprints, goals, matches and the newest settings open whole', () => {
  expect(parseTraining(third('training'))).toEqual(third('training'));
  expect({ version: 1, ...parseSettings(third('settings')) }).toEqual(third('settings'));
});
