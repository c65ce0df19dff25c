import { beforeEach, expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { byHand } from '../../../tests/support/actors.ts';
import { drawn, playGame } from '../../../tests/support/games.ts';
import { hintFor } from '#lib/coach/hint.ts';
import { COVERED } from '#lib/core/cell.ts';
import { puzzleMachine } from './puzzle.ts';

// 1 . 1 . . . . : the fourth cell is safe.
const opened = [
  ['reveal', 0],
  ['reveal', 2],
];
function puzzleOf(moves, type = 'reveal', answers = [3]) {
  const { board } = playGame(drawn('.*...*.'), moves);
  const solution = hintFor({ ...board, win: 'clear', near: 0, start: null });
  return { board, type, answers, solution };
}
let actor, source, prover, clock, news;

beforeEach(() => {
  [source, prover, clock, news] = [byHand(), byHand(), new SimulatedClock(), []];
  const actors = { findPuzzle: source.logic, findProof: prover.logic };
  actor = createActor(puzzleMachine.provide({ actors }), { clock }).start();
  actor.on('*', ({ type }) => news.push(type));
  actor.send({ type: 'start', count: 2 });
});

const state = () => actor.getSnapshot().value;
const answer = (type, cell) => actor.send({ type: 'answer', move: { type, cell } });
const open = (name) => ({ posed: { open: name } });

test('a flag on the safe cell is wrong, and opening it is right, once', async () => {
  await source.resolve(puzzleOf(opened));
  answer('flag', 3);
  expect(state()).toEqual(open('wrong'));
  answer('reveal', 3);
  answer('reveal', 3);
  await prover.resolve('proof');
  expect([state(), news]).toEqual([{ posed: { right: 'proved' } }, ['posed', 'solved']]);
  expect([prover.calls[0].input.cell, actor.getSnapshot().context.proof]).toEqual([3, 'proof']);
});

test('a move that a game would ignore is no answer, and a wrong flag can be lifted', async () => {
  await source.resolve(puzzleOf([...opened, ['flag', 1], ['flag', 3]]));
  answer('reveal', 1);
  answer('flag', 0);
  answer('flag', 3);
  expect([state(), actor.getSnapshot().context.puzzle.board.cells[3]]).toEqual([
    open('asking'),
    COVERED,
  ]);
});

test('the answer no longer speaks of a flag that has been lifted', async () => {
  await source.resolve(puzzleOf([...opened, ['flag', 3]]));
  const solution = () => actor.getSnapshot().context.puzzle.solution;
  expect(solution()).toMatchObject({ kind: 'wrongFlag', reasons: [{}, { ignoredFlags: [3] }] });
  answer('flag', 3);
  expect(solution()).toMatchObject({ kind: 'safe', reasons: [{}, { ignoredFlags: [] }] });
});

test('a plain click on a number answers a puzzle that asks for a chord', async () => {
  await source.resolve(puzzleOf([...opened, ['flag', 1]], 'chord', [2]));
  answer('reveal', 2);
  expect(news).toContain('solved');
});

test('the answer can be shown, and the series ends after its last puzzle', async () => {
  await source.resolve(puzzleOf(opened));
  actor.send({ type: 'show' });
  expect(state()).toEqual(open('shown'));
  actor.send({ type: 'next' });
  actor.send({ type: 'next' });
  await source.resolve(puzzleOf(opened));
  expect([state(), source.calls.map(({ input }) => input.number)]).toEqual([
    open('asking'),
    [0, 1],
  ]);
  actor.send({ type: 'next' });
  expect(state()).toBe('off');
});

test('a puzzle or a proof that fails waits for a retry', async () => {
  for (const [worker, value] of [
    [source, puzzleOf(opened)],
    [prover, 'proof'],
  ]) {
    await worker.reject(new Error('no worker'));
    clock.increment(60_000);
    expect(actor.getSnapshot().hasTag('failed')).toBe(true);
    actor.send({ type: 'retry' });
    await worker.resolve(value);
    answer('reveal', 3);
  }
  expect(state()).toEqual({ posed: { right: 'proved' } });
});
