import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { drawn, playGame } from '../../../../tests/support/games.ts';
import { insightOf } from '#lib/coach/insight.ts';
import { recordOf } from '#lib/machine/game-context.ts';

const gameOf = (id, ...cells) => ({
  ...recordOf(
    playGame(
      drawn('.*.*.'),
      cells.map((cell) => ['reveal', cell]),
    ),
  ),
  id,
});
const [won, lost] = [gameOf('won', 0, 2, 4), gameOf('lost', 0, 1)];
let storage;

beforeEach(async () => {
  vi.resetModules();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('navigator', {});
  storage = {
    ...(await import('./database.ts')),
    ...(await import('./summaries.ts')),
    ...(await import('./library.ts')),
    ...(await import('./merging.ts')),
    ...(await import('./reviewing.ts')),
  };
  await storage.mergeGames([won, lost].map(storage.withSummary));
});

const cachedIds = async () => (await storage.readInsights()).map(({ id }) => id).sort();

test('insights are stored once, and a missing or torn game holds up no other', async () => {
  await (await storage.database()).put('games', { record: { version: 1, log: 'torn' } }, 'torn');
  await storage.reviewStored(['won']);
  const made = await storage.reviewStored(['gone', 'won', 'torn', 'lost']);
  expect(made).toEqual([won, lost].map(insightOf));
  expect(await cachedIds()).toEqual(['lost', 'won']);
});

test('a deleted game loses its insight', async () => {
  await storage.reviewStored(['won', 'lost']);
  await storage.deleteGame('won');
  expect(await cachedIds()).toEqual(['lost']);
});

test('a game that another copy replaces loses its insight', async () => {
  await storage.reviewStored(['won', 'lost']);
  await storage.saveGame({ record: gameOf('lost', 4, 2, 0), as: 'over' });
  expect((await storage.readGame('lost')).log).toHaveLength(3);
  expect(await cachedIds()).toEqual(['won']);
});

test('a game deleted while it is being reviewed gets none', async () => {
  const db = await storage.database();
  const reviewing = storage.reviewStored(['won', 'lost']);
  await Promise.resolve();
  await db.delete('games', 'won');
  expect((await reviewing).map(({ id }) => id)).toEqual(['lost']);
  expect(await cachedIds()).toEqual(['lost']);
});
