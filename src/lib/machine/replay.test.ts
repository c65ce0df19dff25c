import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { byHand } from '../../../tests/support/actors.ts';
import { drawn, playGame } from '../../../tests/support/games.ts';
import { reviewGame } from '#lib/coach/review.ts';
import { drillPuzzle } from '#lib/training/puzzles/drill.ts';
import { recordOf } from './game-context.ts';
import { puzzleMachine } from './puzzle.ts';
import { replayMachine, REST_MS } from './replay.ts';

// The last move is a guess, while the fourth cell is known to be safe.
const played = recordOf(
  playGame(
    drawn('.*...*.'),
    [0, 2, 5].map((cell) => ['reveal', cell]),
  ),
);

function start(record = played) {
  const [worker, source, clock] = [byHand(), byHand(), new SimulatedClock()];
  const drill = puzzleMachine.provide({ actors: { findPuzzle: source.logic } });
  const logic = replayMachine.provide({ actors: { reviewGame: worker.logic, drill } });
  const actor = createActor(logic, { input: { record }, clock }).start();
  const { children } = actor.getSnapshot();
  const state = () => actor.getSnapshot().value;
  const count = () => children.playback.getSnapshot().context.count;
  return { actor, worker, source, clock, state, count, drill: children.drill };
}

test('a large game is reviewed only when asked, and a failed review again', async () => {
  expect(start().state().review).toBe('working');
  const { actor, worker, state } = start({ ...played, width: 200, height: 200 });
  expect([state().review, worker.calls.length]).toEqual(['offered', 0]);
  actor.send({ type: 'review' });
  await worker.reject(new Error('no worker'));
  expect(state().review).toBe('failed');
  actor.send({ type: 'retry' });
  await worker.resolve(reviewGame(played));
  expect(state().review).toBe('done');
});

test('scrubbing lasts until the scrubber has rested', () => {
  const { actor, clock, state, count } = start();
  for (const time of [0, 250]) {
    actor.send({ type: 'seek', time });
    clock.increment(REST_MS - 1);
  }
  expect([state().mode, count()]).toEqual(['scrubbing', 2]);
  clock.increment(1);
  expect(state().mode).toBe('watching');
});

test('a tour goes round its moments, and another starts at its first', () => {
  const { actor, count } = start();
  const stops = [
    [1, 2],
    [1, 2],
    [1, 2],
    [0, 1],
  ].map((moments) => {
    actor.send({ type: 'tour', moments, count: count() });
    return count();
  });
  expect(stops).toEqual([1, 2, 1, 0]);
});

test.each([
  ['its last puzzle', ({ drill }) => drill.send({ type: 'next' })],
  ['being stopped', ({ drill }) => drill.send({ type: 'stop' })],
  ['a move of the playback', ({ actor }) => actor.send({ type: 'step', by: 1 })],
])('the drill goes to the missed move, and ends with %s', async (_, end) => {
  const replay = start();
  const { actor, worker, source, state, count, drill } = replay;
  expect(actor.getSnapshot().can({ type: 'drill' })).toBe(false);
  await worker.resolve(reviewGame(played));
  actor.send({ type: 'drill' });
  actor.send({ type: 'drill' });
  await source.resolve(
    drillPuzzle({ record: played, move: actor.getSnapshot().context.missed[0] }),
  );
  expect([state().mode, count(), source.calls.length]).toEqual(['drilling', 2, 1]);
  end(replay);
  expect([state().mode, drill.getSnapshot().value]).toEqual(['watching', 'off']);
});
