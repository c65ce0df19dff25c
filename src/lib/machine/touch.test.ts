import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { COVERED } from '#lib/core/cell.ts';
import { touchMachine } from './touch.ts';

/** Holds a finger down for three seconds at the offsets that `path` gives, and lists the moves. */
function movesOf(path, holdMs = 300) {
  const clock = new SimulatedClock();
  const touch = createActor(touchMachine, { input: { holdMs, tapFlags: false }, clock }).start();
  const moves = [];
  touch.on('move', ({ move }) => moves.push([move.type, move.at]));
  touch.send({ type: 'down', id: 1, x: 0, y: 0, at: 0, cell: 0, shown: COVERED });
  for (let at = 10; at <= 3000; at += 10) {
    clock.increment(10);
    touch.send({ type: 'slide', id: 1, x: path(at), y: 0, at });
  }
  touch.send({ type: 'up', id: 1, at: 3000 });
  return moves;
}

test.each([8, 20, 25, 30, 100])('a slide at %i px a second is no hold', (speed) => {
  for (const holdMs of [150, 300, 800])
    expect(movesOf((at) => (at * speed) / 1000, holdMs)).toEqual([]);
});

test('a finger that rests or trembles flags on time', () => {
  expect(movesOf(() => 0)).toEqual([['flag', 300]]);
  expect(movesOf((at) => 1.5 * Math.sin(at / 15))).toEqual([['flag', 300]]);
});

test('a finger that rolls a little flags once it has come to rest', () => {
  expect(movesOf((at) => Math.min(5, Math.floor(at / 50)))).toEqual([['flag', 450]]);
});

/** Drags at a pixel a millisecond, rests, lifts, and returns the actor with how far it then glides. */
function flung(restMs, frameMs = 16) {
  const touch = createActor(touchMachine, {
    input: { holdMs: 300, tapFlags: false, glides: true },
    clock: new SimulatedClock(),
  }).start();
  touch.send({ type: 'down', id: 1, x: 0, y: 0, at: 0, cell: 0, shown: COVERED });
  for (let at = 10; at <= 100; at += 10) touch.send({ type: 'slide', id: 1, x: at, y: 0, at });
  touch.send({ type: 'up', id: 1, at: 100 + restMs });
  const glide = () => {
    let distance = 0;
    touch.on('drag', ({ dx }) => (distance += dx));
    for (let at = 100; at < 3000; at += frameMs) touch.send({ type: 'frame', at });
    return distance;
  };
  return { touch, glide };
}

test('a fling glides as far at any frame rate, and a finger that has stopped does not', () => {
  for (const frameMs of [8, 16, 33]) {
    const { touch, glide } = flung(5, frameMs);
    expect(glide()).toBeCloseTo(212, -1);
    expect(touch.getSnapshot().value).toBe('idle');
  }
  expect(flung(100).glide()).toBe(0);
});

test('the touch that stops a glide makes no move', () => {
  const { touch, glide } = flung(5);
  touch.on('move', expect.unreachable);
  touch.send({ type: 'down', id: 2, x: 0, y: 0, at: 150, cell: 0, shown: COVERED });
  touch.send({ type: 'up', id: 2, at: 200 });
  expect(glide()).toBe(0);
});
