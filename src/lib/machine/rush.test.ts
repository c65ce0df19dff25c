import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { byHand } from '../../../tests/support/actors.ts';
import { drawn, playGame } from '../../../tests/support/games.ts';
import { hintFor } from '#lib/coach/hint.ts';
import { oddsOf } from '#lib/solver/odds.ts';
import { makePuzzleCode } from '#lib/training/puzzles/link.ts';
import { parseRushRun } from '#lib/training/rush-run.ts';
import { puzzleMachine } from './puzzle.ts';
import { RUSH_MS, rushMachine } from './rush.ts';

// 1 . 1 . . . . : the fourth cell is safe.
const { board } = playGame(
  drawn('.*...*.'),
  [0, 2].map((cell) => ['reveal', cell]),
);
const solution = hintFor({ ...board, win: 'clear', near: 0, start: null });
const puzzle = { board, type: 'reveal', answers: [3], solution, chances: oddsOf(board).chances };

let rush, source, news;
const puzzles = () => rush.getSnapshot().children.puzzle;
const facts = () => [rush.getSnapshot().value, rush.getSnapshot().context.score];

async function answer(isRight, thinking = 1000) {
  vi.advanceTimersByTime(thinking);
  puzzles().send({ type: 'answer', move: { type: 'reveal', cell: isRight ? 3 : 1 } });
  vi.advanceTimersByTime(2000);
  await source.resolve(puzzle);
}

beforeEach(async () => {
  vi.useFakeTimers();
  [source, news] = [byHand(), []];
  const actors = { puzzle: puzzleMachine.provide({ actors: { findPuzzle: source.logic } }) };
  rush = createActor(rushMachine.provide({ actors })).start();
  rush.on('*', ({ type }) => news.push(type));
  for (const best of [7, 8]) rush.send({ type: 'start', best });
  await source.resolve(puzzle);
});
afterEach(() => vi.useRealTimers());

test('it gives three minutes of thinking, whatever passes between puzzles or while hidden', async () => {
  await answer(true, 60_000);
  rush.send({ type: 'hide' });
  vi.advanceTimersByTime(RUSH_MS);
  rush.send({ type: 'resume' });
  await source.resolve(puzzle);
  vi.advanceTimersByTime(RUSH_MS - 60_001);
  expect(facts()).toEqual(['asking', 1]);
  vi.advanceTimersByTime(1);
  expect([facts(), news]).toEqual([
    ['over', 1],
    ['scored', 'ended'],
  ]);
  expect([source.calls.length, puzzles().getSnapshot().value]).toEqual([3, 'off']);
});

test('the third miss ends it, and the next starts afresh', async () => {
  for (const isRight of [false, true, false, false]) await answer(isRight);
  expect(facts()).toEqual(['over', 1]);
  expect(rush.getSnapshot().context).toMatchObject({
    missed: Array(3).fill({ code: makePuzzleCode(puzzle) }),
    bestBefore: 7,
  });
  rush.send({ type: 'start', best: 9 });
  expect(rush.getSnapshot().context).toMatchObject({
    score: 0,
    missed: [],
    used: 0,
    bestBefore: 9,
  });
});

test('after a miss the puzzle takes no other answer', () => {
  for (const cell of [1, 3]) puzzles().send({ type: 'answer', move: { type: 'reveal', cell } });
  expect([facts(), puzzles().getSnapshot().context.attempt.cell]).toEqual([['missed', 0], 1]);
});

test('a stored run goes on with its score, misses and time', async () => {
  await answer(true, 60_000);
  await answer(false, 60_000);
  const run = parseRushRun(JSON.parse(JSON.stringify(rush.getSnapshot().context)));
  rush = createActor(rush.stop().logic).start();
  rush.send({ type: 'restore', run });
  expect([facts(), rush.getSnapshot().context.missed.length]).toEqual([['paused', 1], 1]);
  rush.send({ type: 'resume' });
  await source.resolve(puzzle);
  vi.advanceTimersByTime(59_999);
  expect(facts()).toEqual(['asking', 1]);
  vi.advanceTimersByTime(1);
  expect([facts(), parseRushRun({ score: 'many' })]).toEqual([['over', 1], undefined]);
});
