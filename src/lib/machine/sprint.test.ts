import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { byHand } from '../../../tests/support/actors.ts';
import { gainOn, parseSprintRun } from '#lib/training/sprints/score.ts';
import { runIn, SHOWN_MS, sprintMachine } from './sprint.ts';

// 1 * . . * . * : the first cell is open, and the third and fourth are to be.
const sprint = {
  ...{ width: 7, height: 1, mines: 3, mineCells: [1, 4, 6], open: [0], flags: [], start: 0 },
  ...{ targets: [2, 3], needed: 2, zone: [1, 2, 3], bv3: 2, readings: {}, first: 10_000 },
};
const set = { focus: 'empty', sprints: [sprint, { ...sprint, budget: { of: 'clicks', most: 2 } }] };

let actor, cutter;
const state = () => actor.getSnapshot().value;
const context = () => actor.getSnapshot().context;
const wait = (ms) => vi.advanceTimersByTime(ms);
const dig = (...cells) =>
  cells.forEach((cell) =>
    actor.send({ type: 'move', move: { type: 'reveal', cell, at: performance.now() } }),
  );

function boot(event) {
  cutter = byHand();
  const logic = sprintMachine.provide({ actors: { cutter: cutter.logic } });
  actor = createActor(logic, { input: {} }).start();
  actor.send(event);
}

function reload() {
  actor.send({ type: 'hide' });
  const stored = JSON.parse(JSON.stringify({ name: 'set', run: runIn(context()) }));
  expect(parseSprintRun(stored, 'another')).toBeUndefined();
  boot({ type: 'restore', run: parseSprintRun(stored, 'set') });
}

beforeEach(async () => {
  vi.useFakeTimers();
  boot({ type: 'cut' });
  await cutter.resolve(set);
  actor.send({ type: 'start' });
  wait(SHOWN_MS.ready);
});
afterEach(() => vi.useRealTimers());

test('a set advances by itself, and no press between two sprints lands', () => {
  wait(3000);
  dig(2, 3, 1);
  wait(SHOWN_MS.score);
  expect(state()).toBe('ready');
  dig(1);
  wait(SHOWN_MS.ready + 1000);
  dig(0, 2, 3);
  wait(SHOWN_MS.score);
  expect(state()).toBe('over');
  expect(context().scores).toEqual([
    { time: 3000, penalty: 0, mistakes: 0, used: 2 },
    { time: 1500, penalty: 500, mistakes: 0, used: 3 },
  ]);
  expect(gainOn('first', set.sprints, context().scores)).toBe(15_500);
  expect(gainOn('norm', set.sprints, context().scores)).toBeUndefined();
});

test('a mine costs five seconds and is taken back', () => {
  dig(1, 2);
  expect(state()).toBe('stumbled');
  wait(SHOWN_MS.mine + 1000);
  dig(2, 3);
  expect(context().scores).toEqual([{ time: 6000, penalty: 5000, mistakes: 1, used: 3 }]);
});

test('a pause or a reload keeps the moves, the mistakes and the clock', () => {
  wait(1500);
  dig(2, 1);
  reload();
  wait(60_000);
  dig(3);
  expect(state()).toBe('paused');
  actor.send({ type: 'resume' });
  wait(500);
  dig(3);
  expect(context().scores).toEqual([{ time: 7000, penalty: 5000, mistakes: 1, used: 3 }]);
  reload();
  expect([state(), context().number, runIn(context()).played]).toEqual(['paused', 1, []]);
  actor.send({ type: 'resume' });
  actor.send({ type: 'skip' });
  reload();
  expect([state(), context().scores[1]]).toEqual(['over', null]);
});

test('cutting can fail and be tried again, or find nothing', async () => {
  boot({ type: 'cut' });
  await cutter.reject(new Error('no worker'));
  actor.send({ type: 'cut' });
  await cutter.resolve({ ...set, sprints: [] });
  expect(state()).toBe('none');
});
