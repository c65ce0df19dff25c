import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { byHand } from '../../../tests/support/actors.ts';
import { BATCH_GAMES, reviewerMachine } from './reviewer.ts';

const ids = Array.from({ length: BATCH_GAMES + 2 }, (_, index) => `game-${index}`);

function start() {
  const [worker, told] = [byHand(), []];
  const actor = createActor(reviewerMachine.provide({ actors: { reviewBatch: worker.logic } }));
  actor.on('reviewed', ({ insights }) => told.push(...insights));
  return { worker, told, actor: actor.start() };
}

test('games go in batches, and a retry goes on from the batch that failed', async () => {
  const { worker, told, actor } = start();
  actor.send({ type: 'want', ids });
  await worker.resolve(['first']);
  await worker.reject(new Error('full'));
  expect(actor.getSnapshot()).toMatchObject({
    value: 'failed',
    context: { waiting: ids.slice(-2), total: ids.length },
  });
  actor.send({ type: 'retry' });
  await worker.resolve(['second']);
  expect(worker.calls.map(({ input }) => input)).toEqual([
    ids.slice(0, -2),
    ids.slice(-2),
    ids.slice(-2),
  ]);
  expect([actor.getSnapshot().value, told]).toEqual(['idle', ['first', 'second']]);
});

test('play stops the batch under way, and nothing starts until it is over', async () => {
  const { worker, told, actor } = start();
  actor.send({ type: 'want', ids });
  actor.send({ type: 'hold' });
  await worker.resolve(['late']);
  actor.send({ type: 'want', ids: ['other'] });
  expect([worker.calls.length, worker.calls[0].signal.aborted, told]).toEqual([1, true, []]);
  actor.send({ type: 'release' });
  expect(worker.calls[1].input).toEqual(['other']);
});
