import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { byHand } from '../../../tests/support/actors.ts';
import { drawn, startGame } from '../../../tests/support/games.ts';
import { hintMachine, toldHint } from './hint.ts';

const found = { kind: 'unknown' };
let game, hint, worker, clock;

beforeEach(() => {
  [game, worker, clock] = [startGame(drawn('..*..*.')), byHand(), new SimulatedClock()];
  const logic = hintMachine.provide({ actors: { findHint: worker.logic } });
  hint = createActor(logic, { input: { game }, clock }).start();
  game.send({ type: 'reveal', cell: 0, at: 2000 });
  onTestFinished(() => void game.stop());
});

const ask = () => hint.send({ type: 'ask', at: 2000 });
const state = () => hint.getSnapshot().value;
const notes = () => game.getSnapshot().context.log.filter(({ type }) => type === 'hint').length;

test('presses tell whether, where and why, from one request that knows no mine', async () => {
  ask();
  clock.increment(60_000);
  expect(state()).toBe('thinking');
  await worker.resolve(found);
  const stages = [1, 2, 3, 4].map(() => [toldHint(hint.getSnapshot()).stage, ask()][0]);
  expect([stages, notes(), worker.calls.length]).toEqual([[1, 2, 3, 3], 1, 1]);
  expect(worker.calls[0].input).not.toHaveProperty('layout');
});

test('presses while it is thinking count', async () => {
  [1, 2, 3].forEach(ask);
  await worker.resolve(found);
  expect(toldHint(hint.getSnapshot())).toEqual({ hint: found, stage: 3 });
});

test('a move cancels the request, and its late answer is dropped', async () => {
  ask();
  game.send({ type: 'flag', cell: 2, at: 2000 });
  await worker.resolve(found);
  expect([state(), worker.calls[0].signal.aborted]).toEqual(['off', true]);
});

test('a failure is a state, and asking again starts at the first stage', async () => {
  ask();
  await worker.reject(new Error('no worker'));
  expect(state()).toBe('failed');
  ask();
  await worker.resolve(found);
  expect([state(), notes()]).toEqual(['whether', 1]);
});

test('a paused or finished game gives no hint', () => {
  game.send({ type: 'pause', at: 2000 });
  ask();
  game.send({ type: 'resume', at: 2000 });
  game.send({ type: 'reveal', cell: 2, at: 2000 });
  ask();
  expect([state(), notes()]).toEqual(['closed', 0]);
});
