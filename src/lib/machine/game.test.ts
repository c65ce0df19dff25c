import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { drawn, playGame, startGame } from '../../../tests/support/games.ts';
import { FLAG, MINE } from '#lib/core/cell.ts';
import { makeRules } from '#lib/core/rules.ts';
import { recordOf } from './game-context.ts';
import { redactEvent, redactGame } from '#lib/inspect/redact.ts';

const board = drawn('..*.');
const tuanzi = makeRules('tuanzi');
const stateOf = (actor) => actor.getSnapshot().value;
const gameOf = (actor) => actor.getSnapshot().context;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('Classic lays its mines at the first reveal, away from it', () => {
  const actor = startGame({ width: 3, height: 3, mines: 8 });
  actor.send({ type: 'flag', cell: 0, at: 1500 });
  actor.send({ type: 'reveal', cell: 0, at: 1600 });
  expect([stateOf(actor), gameOf(actor).board.layout]).toEqual([{ idle: 'ready' }, null]);
  actor.send({ type: 'reveal', cell: 4, at: 5000 });
  expect([stateOf(actor), gameOf(actor).clock.time]).toEqual(['won', 0]);
});

test('the opening setting keeps the whole first block clear', () => {
  const rules = makeRules('classic', { opening: true });
  const game = playGame({ width: 5, height: 5, mines: 16, rules }, [['reveal', 12]]);
  expect(game.board.cells[12]).toBe(0);
});

test('Tuanzi lays its mines and starts its clock at once', () => {
  const actor = startGame({ width: 4, height: 4, mines: 8, rules: tuanzi });
  expect(stateOf(actor)).toEqual({ playing: 'running' });
  actor.send({ type: 'reveal', cell: gameOf(actor).board.layout.indexOf(MINE), at: 3500 });
  expect([stateOf(actor), gameOf(actor).clock.time]).toEqual(['lost', 2500]);
});

test.each(['reveal', 'flag'])(
  'a Tuanzi challenge waits for the first %s, also when restored',
  (type) => {
    const actor = startGame({ ...drawn('.*.*.'), rules: tuanzi, origin: { kind: 'challenge' } });
    const restore = () =>
      actor.send({ type: 'restore', record: recordOf(gameOf(actor)), seed: '', at: 0 });
    restore();
    expect(stateOf(actor)).toEqual({ idle: 'ready' });
    actor.send({ type, cell: 0, at: 60_000 });
    expect([stateOf(actor), gameOf(actor).clock]).toEqual([
      { playing: 'running' },
      { zeroAt: 60_000, time: 0 },
    ]);
    restore();
    expect(stateOf(actor)).toEqual({ playing: 'paused' });
  },
);

test('the first flag of a Tuanzi challenge is judged', () => {
  const actor = startGame({ ...board, rules: tuanzi, origin: { kind: 'challenge' } });
  actor.send({ type: 'flag', cell: 2, at: 60_000 });
  expect(stateOf(actor)).toBe('won');
});

test('a given layout is never altered, so its first click can lose', () => {
  expect(playGame(board, [['reveal', 2]]).board.exploded).toBe(true);
});

test('time is a difference of timestamps, leaves out pauses and goes past 999', () => {
  const actor = startGame(board);
  actor.send({ type: 'reveal', cell: 0, at: 5000 });
  actor.send({ type: 'pause', at: 6000 });
  actor.send({ type: 'reveal', cell: 3, at: 7000 });
  actor.send({ type: 'resume', at: 60_000 });
  actor.send({ type: 'reveal', cell: 3, at: 2_060_000 });
  expect([stateOf(actor), gameOf(actor).clock.time]).toEqual(['won', 2_001_000]);
});

test('the timer ticks on whole seconds, and ends with its state', () => {
  const actor = startGame(board);
  actor.send({ type: 'reveal', cell: 0, at: performance.now() });
  vi.advanceTimersByTime(2500);
  expect(gameOf(actor).clock.time).toBe(2000);
  actor.send({ type: 'reveal', cell: 2, at: performance.now() });
  expect(vi.getTimerCount()).toBe(0);
});

test('after the end, and off the board, moves change nothing', () => {
  const lost = playGame(board, [['reveal', 2]]);
  const later = [
    ['reveal', 2],
    ['reveal', 0],
    ['flag', 3],
  ];
  expect(playGame(board, later)).toEqual(lost);
  expect(
    playGame(board, [
      ['reveal', 4],
      ['flag', -1],
      ['chord', 0.5],
    ]).log,
  ).toEqual([]);
});

test('a restored game comes back paused, with its cells, flags and time', () => {
  const record = recordOf(
    playGame(board, [
      ['reveal', 0],
      ['flag', 2],
    ]),
  );
  const actor = startGame(board);
  actor.send({ type: 'restore', record, seed: '', at: 0 });
  expect(stateOf(actor)).toEqual({ playing: 'paused' });
  expect([gameOf(actor).board.cells[2], gameOf(actor).clock.time]).toEqual([FLAG, 250]);
});

test('inspectors see neither the seed nor the layout until the game is over', () => {
  const setup = { width: 5, height: 1, mines: 2, rules: tuanzi };
  const running = playGame(setup, []);
  expect(redactGame(running)).toMatchObject({ seed: '(hidden)', layout: '(hidden)' });
  expect(redactEvent({ type: 'new', seed: 'secret', setup })).toEqual({ type: 'new' });
  expect(redactGame(playGame(board, [['reveal', 2]]))).toMatchObject({ layout: '2' });
});

test('the first tap on a board of the course opens its marked cell, wherever it lands', () => {
  const setup = { ...board, origin: { kind: 'course', step: 'first' }, start: 0 };
  expect([...playGame(setup, [['reveal', 2]]).board.cells.slice(0, 2)]).toEqual([0, 1]);
  const flagged = playGame(setup, [
    ['flag', 0],
    ['reveal', 2],
  ]);
  expect([flagged.board.exploded, flagged.board.safeLeft]).toEqual([false, 3]);
});
