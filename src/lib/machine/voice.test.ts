import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { GATHER_MS, LINGER_MS, voiceMachine } from './voice.ts';

function start() {
  const clock = new SimulatedClock();
  const actor = createActor(voiceMachine, { clock }).start();
  const say = (text, isPassing = false) => actor.send({ type: 'say', text, isPassing });
  const linesAfter = (ms) => {
    clock.increment(ms);
    return actor.getSnapshot().context.lines.map(({ text }) => text);
  };
  return { actor, say, linesAfter };
}

test('a passing remark gives way to the next, and the rest keep their order', () => {
  const { say, linesAfter } = start();
  say('Opened.', true);
  say('Lost.');
  say('New.', true);
  expect(linesAfter(GATHER_MS)).toEqual(['Lost. New.']);
});

test('a line outlasts the next for a while, and never equals it', () => {
  const { say, linesAfter } = start();
  say('Again.');
  linesAfter(GATHER_MS);
  say('Again.');
  expect(linesAfter(GATHER_MS)).toEqual(['Again.', 'Again.\u00a0']);
  expect(linesAfter(LINGER_MS)).toEqual(['Again.\u00a0']);
});

test('nothing is said until every hold is released', () => {
  const { actor, say, linesAfter } = start();
  for (const type of ['hold', 'hold', 'release']) actor.send({ type });
  say('New.');
  expect(linesAfter(LINGER_MS)).toEqual([]);
  actor.send({ type: 'release' });
  expect(linesAfter(GATHER_MS)).toEqual(['New.']);
});
