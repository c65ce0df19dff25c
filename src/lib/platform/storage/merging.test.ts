import { sweep } from '../../../../tests/support/sweep.ts';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { parseBackup } from '../../../../tests/support/backups.ts';
import { drawn, playGame } from '../../../../tests/support/games.ts';
import { freshStorage } from '../../../../tests/support/storage.ts';
import { makeBackup } from '#lib/formats/backup.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { isMove } from '#lib/record/record.ts';
import { replay } from '#lib/record/replay.ts';
import { exportBackup } from './backups.ts';
import { bestTime, database, leaveDatabase } from './database.ts';
import { writeJournal } from './journal.ts';
import { findGame, recoverJournals } from './library.ts';
import { mergeGames, saveGame, withSummary } from './merging.ts';
import { restoreBackup } from './restoring.ts';
import { addTraining } from './training.ts';
import { readSummaries } from './summaries.ts';

// Each of the three safe cells must be opened by itself.
const board = drawn('.*.*.');
const fresh = recordOf(playGame({ ...board, origin: { kind: 'random' } }, []));
const gameOf = (...entries) => ({
  ...fresh,
  log: entries.map((cell, step) =>
    cell === 'pause' ? { type: cell, time: step } : { type: 'reveal', cell, time: step },
  ),
  time: entries.length,
});
const isOver = (record) => replay(record).outcome !== null;
const save = (record) => saveGame({ record, as: isOver(record) ? 'over' : 'current' });
const take = (record) => mergeGames([withSummary(record)]);
const stored = async () => (await (await database()).getAll('games')).map(({ record }) => record);
const movesOf = ({ log }) => JSON.stringify(log.filter(isMove));
const restoreFile = (file) => restoreBackup(file, () => undefined);

function reset(navigator) {
  leaveDatabase();
  freshStorage(navigator);
}

beforeEach(() => reset());
afterEach(() => vi.restoreAllMocks());

test('a win and its best time outlast a save of the same game unfinished', async () => {
  const won = gameOf(0, 2, 4);
  await take(won);
  await saveGame({ record: gameOf(0, 'pause'), as: 'left' });
  expect(await stored()).toEqual([won]);
  expect(await bestTime(withSummary(won).summary.category)).toBe(won.time);
});

test('a pause is no divergence', async () => {
  await save(gameOf(0, 'pause', 'pause', 'pause'));
  expect(await take(gameOf(0, 2, 4))).toHaveLength(1);
  expect(await stored()).toEqual([gameOf(0, 2, 4)]);
});

test('copies whose moves differ are both kept, once, and the one on the board keeps its id', async () => {
  await take(gameOf(0, 2, 4));
  await save(gameOf(0, 4));
  await save(gameOf(0, 4, 1));
  expect(await take(gameOf(0, 2, 4))).toEqual([]);
  expect(await stored()).toEqual([gameOf(0, 4, 1), { ...gameOf(0, 2, 4), id: 'game-1--2' }]);
});

test('a record of a newer version is never written over', async () => {
  const newer = { ...gameOf(0), version: 99 };
  await (await database()).put('games', { record: newer }, fresh.id);
  await save(gameOf(0, 2));
  expect(await stored()).toEqual([newer, { ...gameOf(0, 2), id: 'game-1--2' }]);
});

test('a backup that is damaged at its very end changes nothing', async () => {
  const games = Array.from({ length: 1500 }, (_, id) => ({ game: { ...gameOf(0), id: `${id}` } }));
  const [file] = await makeBackup({}, games);
  const bytes = new Uint8Array(await file.arrayBuffer());
  bytes[bytes.length - 6] ^= 1;
  expect(await restoreFile(new Blob([bytes]))).toEqual({ problem: { code: 'altered' } });
  expect(await stored()).toEqual([]);
  expect(await restoreFile(file)).toMatchObject({ added: 1500, known: 0 });
});

test('training travels in a backup and merges by union, entries of a newer version too', async () => {
  const [here, shared, newer] = [{ id: 'a' }, { id: 'b', score: 1 }, { id: 'c', version: 9 }];
  await addTraining([here, shared]);
  const [file] = await makeBackup({}, [], [{ id: 'b', score: 2 }, newer]);
  expect([(await restoreFile(file)).trained, (await restoreFile(file)).trained]).toEqual([1, 0]);
  const { parts } = await exportBackup({}, [], [{ id: 'unsaved' }]);
  expect((await parseBackup(parts[0])).training).toEqual([here, shared, newer, { id: 'unsaved' }]);
});

test('a restore that storage stops says so, and can be run again', async () => {
  const [file] = await makeBackup({}, [{ game: gameOf(0) }]);
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  expect(await restoreFile(file)).toMatchObject({ added: 0, stoppedBy: 'QuotaExceededError' });
  expect(await restoreFile(file)).toEqual({ added: 1, known: 0, trained: 0, settings: {} });
});

test('a backup holds the unsaved and the journalled, also where the database is out of reach', async () => {
  await save(gameOf(0));
  const journalled = { ...gameOf(2), id: 'other' };
  writeJournal(journalled);
  const backUp = async () => {
    const { parts, ...told } = await exportBackup({}, [gameOf(0, 2)]);
    expect((await parseBackup(parts[0])).games).toEqual([gameOf(0, 2), journalled]);
    return told;
  };
  expect(await backUp()).toEqual({ games: 2, isWhole: true });
  leaveDatabase();
  vi.stubGlobal('indexedDB', undefined);
  expect(await backUp()).toEqual({ games: 2, isWhole: false });
});

test('a write under way ends as the page is left, and the next one opens storage again', async () => {
  vi.spyOn(IDBObjectStore.prototype, 'getAllKeys').mockImplementationOnce(function (range) {
    queueMicrotask(leaveDatabase);
    return IDBObjectStore.prototype.getAllKeys.call(this, range);
  });
  await expect(save(gameOf(0))).rejects.toMatchObject({ name: 'AbortError' });
  await save(gameOf(0));
  expect(await stored()).toEqual([gameOf(0)]);
});

test('persistent storage is asked for once, however many games are won', async () => {
  const persist = vi.fn(async () => false);
  reset({ storage: { persist } });
  for (const id of ['a', 'b', 'c']) await save({ ...gameOf(0, 2, 4), id });
  expect(persist).toHaveBeenCalledOnce();
});

const anyStep = fc.record({
  does: fc.constantFrom(
    ...['move', 'move', 'move', 'move', 'pause', 'save', 'close', 'continue', 'reopen'],
    ...['backUp', 'restore', 'elsewhere'],
  ),
  tab: fc.nat(1),
  pick: fc.nat(50),
});

test('no interleaving of play, backup, restore and two tabs loses a finished game', async () => {
  let rivalries = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(anyStep, { maxLength: 40, size: 'max' }), async (steps) => {
      reset();
      const tabs = [gameOf(0), gameOf(0)];
      const finished = new Set();
      const files = [];
      const keep = (record) => isOver(record) && finished.add(movesOf(record));
      const after = (game, entry) => {
        const time = game.time + 1;
        return isOver(game) ? game : { ...game, time, log: [...game.log, { ...entry, time }] };
      };
      const reveal = (game, pick) =>
        after(game, { type: 'reveal', cell: [2, 4, 1, 4, 2][pick % 5] });
      for (const { does, tab, pick } of steps) {
        const game = tabs[tab];
        if (does === 'move') keep((tabs[tab] = reveal(game, pick)));
        if (does === 'pause') tabs[tab] = after(game, { type: 'pause' });
        if (does === 'save') await save(game);
        if (does === 'close') writeJournal(game);
        if (does === 'reopen') await recoverJournals();
        if (does === 'continue') {
          await (pick % 2 ? save(game) : writeJournal(game));
          const games = await stored();
          tabs[tab] = (await findGame(games[pick % games.length]?.id ?? fresh.id)) ?? fresh;
        }
        if (does === 'backUp') files.push((await exportBackup({}, [game])).parts[0]);
        if (does === 'elsewhere') {
          files.push((await makeBackup({}, [{ game: reveal(reveal(game, pick), pick + 1) }]))[0]);
        }
        if (does === 'restore' && files.length > 0) {
          const file = files[pick % files.length];
          expect(await restoreFile(file)).not.toHaveProperty('stoppedBy');
          (await parseBackup(file)).games.forEach(keep);
        }
      }
      for (const game of tabs) await save(game);
      await recoverJournals();
      const games = await stored();
      expect(games.filter(isOver).map(movesOf).sort()).toEqual([...finished].sort());
      const summaries = (await readSummaries()).sort((a, b) => (a.id < b.id ? -1 : 1));
      expect(summaries).toEqual(games.map((game) => withSummary(game).summary));
      if (finished.size > 1) rivalries++;
    }),
    { numRuns: sweep(130, 200) },
  );
  expect(rivalries).toBeGreaterThan(50);
});
