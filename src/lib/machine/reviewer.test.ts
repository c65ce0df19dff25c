import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { byHand } from '../../../tests/support/actors.ts';
import { drawn, playGame } from '../../../tests/support/games.ts';
import { insightOf } from '#lib/coach/insight.ts';
import { summarise } from '#lib/record/summary.ts';
import { recordOf } from './game-context.ts';
import { BATCH_GAMES, reviewerMachine } from './reviewer.ts';

const record = recordOf(
  playGame(
    drawn('.*.*.'),
    [0, 2, 4].map((cell) => ['reveal', cell]),
  ),
);
const [summary, insight] = [summarise(record), insightOf(record)];
const named = (count) => Array.from({ length: count }, (_, index) => `game-${index}`);
const insights = (ids) => ids.map((id) => ({ ...insight, id }));

function start(ids) {
  const [cache, worker] = [byHand(), byHand()];
  const actors = { readCache: cache.logic, reviewBatch: worker.logic };
  const actor = createActor(reviewerMachine.provide({ actors })).start();
  const want = (wanted) =>
    actor.send({ type: 'want', games: wanted.map((id) => ({ ...summary, id })).reverse() });
  want(ids);
  const answer = () => worker.resolve(insights(worker.calls.at(-1).input));
  const shown = () => actor.getSnapshot().context.shown?.map(({ id }) => id);
  return { cache, worker, actor, want, answer, shown };
}

test('games go in batches, the latest first, and a retry goes on from the one that failed', async () => {
  const ids = named(BATCH_GAMES + 2);
  const { cache, worker, actor, answer, shown } = start(ids);
  await cache.reject(new Error('blocked'));
  await answer();
  await worker.reject(new Error('full'));
  expect(actor.getSnapshot()).toMatchObject({
    value: { work: 'failed' },
    context: { waiting: ids.slice(-2), total: ids.length },
  });
  actor.send({ type: 'retry' });
  await answer();
  expect(worker.calls.map(({ input }) => input)).toEqual([
    ids.slice(0, -2),
    ids.slice(-2),
    ids.slice(-2),
  ]);
  expect([actor.getSnapshot().value.work, shown()]).toEqual(['idle', ids]);
});

test('nothing is reviewed before the cache is read, nor what the cache has', async () => {
  const { cache, worker, want, shown } = start(['a']);
  want(['a', 'b']);
  expect([shown(), worker.calls.length]).toEqual([undefined, 0]);
  await cache.resolve(insights(['a']));
  expect([shown(), worker.calls[0].input]).toEqual([['a'], ['b']]);
});

test('what is shown grows each time the count doubles, and at the end', async () => {
  const { cache, answer, shown } = start(named(BATCH_GAMES * 6));
  await cache.resolve([]);
  const batches = [];
  while (batches.length < 6) {
    await answer();
    batches.push(shown().length / BATCH_GAMES);
  }
  expect(batches).toEqual([1, 2, 2, 4, 4, 6]);
});

test('play stops the batch under way, and nothing starts until it is over', async () => {
  const { cache, worker, actor, want, answer, shown } = start(['a']);
  await cache.resolve([]);
  actor.send({ type: 'hold' });
  await answer();
  want(['other']);
  expect([worker.calls.length, worker.calls[0].signal.aborted, shown()]).toEqual([1, true, []]);
  actor.send({ type: 'release' });
  expect(worker.calls[1].input).toEqual(['other']);
});
