import { beforeEach, expect, test, vi } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { byHand } from '../../../tests/support/actors.ts';
import { drawn, playGame } from '../../../tests/support/games.ts';
import { hintFor } from '#lib/coach/hint.ts';
import { COVERED } from '#lib/core/cell.ts';
import { oddsOf } from '#lib/solver/odds.ts';
import { puzzleMachine } from './puzzle.ts';

// 1 . 1 . . . . : the fourth cell is safe.
const opened = [
  ['reveal', 0],
  ['reveal', 2],
];
function puzzleOf(moves, type = 'reveal', answers = [3]) {
  const { board } = playGame(drawn('.*...*.'), moves);
  const solution = hintFor({ ...board, win: 'clear', near: 0, start: null });
  return { board, type, answers, solution, chances: oddsOf(board).chances };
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

const result = () => actor.getSnapshot().context.result;

test('a flag is only a note, which protects its cell; opening the cell is right, once', async () => {
  await source.resolve(puzzleOf(opened));
  answer('flag', 3);
  answer('reveal', 3);
  expect([state(), actor.getSnapshot().context.notes]).toEqual([open('asking'), [3]]);
  answer('flag', 3);
  answer('reveal', 3);
  answer('reveal', 3);
  await prover.resolve('proof');
  expect([state(), news]).toEqual([{ posed: { right: 'proved' } }, ['posed', 'settled']]);
  expect([prover.calls[0].input.cell, actor.getSnapshot().context.proof]).toEqual([3, 'proof']);
  expect(result().isRight).toBe(true);
});

test('a chord on notes stands for the worst cell that it opens', async () => {
  await source.resolve(puzzleOf(opened));
  answer('flag', 3);
  answer('chord', 2);
  expect([state(), prover.calls[0].input.cell]).toEqual([open({ wrong: 'proving' }), 1]);
});

test('a wrong answer gets its proof, and stays a miss after the right one', async () => {
  await source.resolve(puzzleOf(opened));
  answer('reveal', 1);
  await prover.resolve('a mine');
  expect([state(), actor.getSnapshot().context.proof]).toEqual([
    open({ wrong: 'proved' }),
    'a mine',
  ]);
  answer('reveal', 3);
  expect([news, result().isRight]).toEqual([['posed', 'settled'], false]);
});

test('a puzzle of two moves is settled by the second, with the time of one', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  await source.resolve({ ...puzzleOf(opened), next: puzzleOf(opened, 'reveal', [4]) });
  answer('reveal', 3);
  expect([state(), news]).toEqual([open('asking'), ['posed']]);
  vi.advanceTimersByTime(5000);
  answer('reveal', 4);
  vi.useRealTimers();
  expect(result()).toEqual({ isRight: true, time: 2500 });
});

test('opening a safe cell where a chord is asked for is no miss', async () => {
  await source.resolve(puzzleOf([...opened, ['flag', 1]], 'chord', [2]));
  answer('reveal', 3);
  expect([state(), result()]).toEqual([open('asking'), undefined]);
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
  expect(actor.getSnapshot().matches({ posed: 'right' })).toBe(true);
});

test('the answer can be shown, and the series ends after its last puzzle', async () => {
  await source.resolve(puzzleOf(opened));
  actor.send({ type: 'show' });
  expect([state(), result().isRight]).toEqual([open('shown'), false]);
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

test('where a chord is asked for, a finished number is no miss, and one short of flags is', async () => {
  await source.resolve(puzzleOf([...opened, ['flag', 1], ['reveal', 6]], 'chord', [2]));
  answer('reveal', 0);
  expect([state(), result()]).toEqual([open('asking'), undefined]);
  answer('reveal', 6);
  expect(result().isRight).toBe(false);
});
