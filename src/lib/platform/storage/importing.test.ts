import { beforeEach, expect, test, vi } from 'vitest';
import { drawn, playGame } from '../../../../tests/support/games.ts';
import { rawvfText, REPLAYS } from '../../../../tests/support/replay-files.ts';
import { freshStorage } from '../../../../tests/support/storage.ts';
import { makeRules } from '#lib/core/rules.ts';
import { makeBackup } from '#lib/formats/backup.ts';
import { WRITERS } from '#lib/formats/files/write.ts';
import { openFile, reread } from '#lib/importer/open-file.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { database, leaveDatabase } from './database.ts';
import { makeImporter } from './importing.ts';
import { mergeGames, saveGame, withSummary } from './merging.ts';
import { restoreBackup } from './restoring.ts';
import { mendSummaries, readSummaries } from './summaries.ts';

vi.mock('../worker/client.ts', () => ({ ask: async (_, record) => reread(record) }));

const open = (name, content) => openFile(name, new Uint8Array(Buffer.from(content)), 0).record;
const exported = (format, record) => open(`a.${format}`, WRITERS[format]({ kind: 'game', record }));
const take = (record, importer = makeImporter()) => importer(withSummary(record));
const stored = async () => (await (await database()).getAll('games')).map(({ record }) => record);
const first = open('first.rawvf', rawvfText());

beforeEach(() => {
  leaveDatabase();
  freshStorage();
});

test('a game in every format is one game, in one batch too, and its first file stays', async () => {
  const copies = [
    exported('evf', first),
    ...Object.entries(REPLAYS).map(([name, bytes]) => open(name, bytes)),
  ];
  const importer = makeImporter();
  const [one, ...rest] = await Promise.all([first, ...copies].map((game) => take(game, importer)));
  expect(one).toEqual({ id: first.id, isNew: true });
  expect(rest).toEqual(copies.map(() => ({ id: first.id, isNew: false })));
  expect(await stored()).toEqual([first]);
});

test('a backup with another file of the game, a longer path or another mode replaces nothing', async () => {
  await take(first);
  const second = { ...exported('evf', first), id: first.id, trace: [...first.trace, 1, 1, 1, 0] };
  const third = { ...second, rules: makeRules('classic', { noGuess: true }) };
  expect(await mergeGames([second, third].map(withSummary))).toEqual([]);
  expect(await stored()).toEqual([first]);
});

test('a backup adds no game that is here from another file, and is whole in an empty profile', async () => {
  const games = [
    first,
    { ...exported('evf', first), id: 'other' },
    open('b.rawvf', rawvfText('Bo')),
  ];
  const [file] = await makeBackup(
    {},
    games.map((game) => ({ game })),
  );
  await take(first);
  expect(await restoreBackup(file, () => undefined)).toMatchObject({ added: 1, known: 2 });
  expect((await stored()).map(({ id }) => id).sort()).toEqual([first.id, games[2].id].sort());
  leaveDatabase();
  freshStorage();
  expect(await restoreBackup(file, () => undefined)).toMatchObject({ added: 3, known: 0 });
});

test('a coarser clock or a lost name makes no second game, but another player or pace does', async () => {
  await take(first);
  const later = (ms, id) => ({
    ...first,
    id,
    time: first.time + ms,
    log: first.log.map((entry) => ({ ...entry, time: entry.time && entry.time + ms })),
  });
  const games = [
    later(9, 'a'),
    open('a.rawvf', rawvfText('')),
    later(50, 'b'),
    open('a.rawvf', rawvfText('Bo')),
  ];
  const answers = await Promise.all(games.map((game) => take(game)));
  expect(answers.map(({ isNew }) => isNew)).toEqual([false, false, true, true]);
});

test.each(['evf', 'rawvf'])('a game played here is known in its own %s', async (format) => {
  const moves = [
    ['flag', 1],
    ['reveal', 0],
    ['reveal', 2],
    ['reveal', 4],
  ];
  const won = recordOf(playGame({ ...drawn('.*.*.'), origin: { kind: 'random' } }, moves));
  const record = { ...won, log: [{ type: 'pause', time: 0 }, ...won.log] };
  await saveGame({ record, as: 'over' });
  const halfway = { ...record, log: record.log.slice(0, -1) };
  for (const game of [record, halfway])
    expect(await take(exported(format, game))).toEqual({ id: record.id, isNew: false });
  expect(await stored()).toEqual([record]);
});

test('what an older release imported is corrected from its original, once', async () => {
  const right = [1, 2, 5, 7, 10].map((code) => ({
    ...open('a.evf', REPLAYS['v0.evf'].with(8, code)),
    id: `mode-${code}`,
  }));
  const asOlder = ({ origin: { kind, format, player, claims }, ...record }) => ({
    ...record,
    origin: { kind, format, player, claims },
    rules: makeRules('classic', { guesses: record.id === 'mode-10' ? 'forgiven' : undefined }),
  });
  const games = [...right, first];
  await mergeGames(games.map(asOlder).map(withSummary));
  const report = vi.fn();
  expect(await mendSummaries(await readSummaries(), report)).toBe(true);
  expect(await stored()).toEqual(expect.arrayContaining(games));
  expect(await readSummaries()).toEqual(
    expect.arrayContaining(games.map((game) => withSummary(game).summary)),
  );
  expect(await mendSummaries(await readSummaries(), report)).toBe(false);
  expect(report).not.toHaveBeenCalled();
});
