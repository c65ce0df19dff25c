import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { COVERED } from '#lib/core/cell.ts';
import { mouseMachine } from './mouse.ts';

// Cell 0 is covered, cells 1 and 2 show a number, and -1 is off the board.
const SHOWN = [COVERED, 1, 2];

function movesOf(gesture, oneButtonChords = true) {
  const input = {
    leftChords: oneButtonChords,
    rightChords: oneButtonChords,
    middleJoins: oneButtonChords,
  };
  const mouse = createActor(mouseMachine, { input }).start();
  const moves = [];
  mouse.on('move', ({ move }) => moves.push(`${move.type} ${move.cell}`));
  for (const [type, cell] of gesture) mouse.send({ type, cell, shown: SHOWN[cell], at: 0 });
  return moves;
}

const gestureOf = (text) =>
  text.split(', ').map((step) => [step.split(' ')[0], Number(step.split(' ')[1])]);

test.each([
  ['left.down 1, left.up 0', ['reveal 0']],
  ['right.down 0', ['flag 0']],
  ['right.down 0, right.up 1', ['flag 0']],
  ['right.down 1, right.up 1', ['chord 1']],
  ['right.down 1, right.up 2', ['flag 1']],
  ['left.down 1, left.up 1', ['chord 1']],
  ['left.down 1, right.down 1, left.up 1, right.up 1', ['chord 1']],
  ['left.down 1, right.down 1, right.up 1, left.up 1', ['chord 1']],
  ['right.down 1, left.down 1, left.up 1, right.up 1', ['chord 1']],
  ['right.down 1, left.down 1, right.up 1, left.up 1', ['chord 1']],
  ['left.down 0, right.down 0, right.up 0, left.up 0', ['chord 0']],
  [
    'right.down 0, left.down 1, left.up 1, left.down 2, left.up 2, right.up 2',
    ['flag 0', 'chord 1', 'chord 2'],
  ],
  ['middle.down 0, middle.up 1', ['chord 1']],
  ['left.down 0, middle.down 0, left.up 0, middle.up 0', ['chord 0']],
  ['left.down 0, middle.down 0, middle.up 0, left.up 0', ['chord 0']],
  ['middle.down 0, left.down 0, left.up 0, middle.up 0', ['chord 0']],
  ['middle.down 0, left.down 0, middle.up 0, left.up 0', ['chord 0']],
  ['middle.down 0, right.down 0, right.up 0, middle.up 0', ['chord 0']],
  ['middle.down 1, middle.up 1, cancel 0, left.down 0, left.up 0', ['chord 1', 'reveal 0']],
  ['shiftLeft.down 0, left.up 0', ['chord 0']],
  ['left.down 0, cancel 0, left.up 0', []],
])('%s', (gesture, moves) => expect(movesOf(gestureOf(gesture))).toEqual(moves));

/** The desktop programs' buttons, as five booleans. */
function desktopMoves(gesture) {
  let [left, right, shift, armed, idle] = Array(5).fill(false);
  const moves = [];
  for (const [type, cell] of gesture) {
    if (type === 'left.down') left = armed = true;
    if (type === 'shiftLeft.down') left = armed = shift = true;
    if (type === 'both.down') left = right = true;
    if (type === 'middle.up') moves.push('chord');
    if (type === 'right.down') {
      if (!left && cell === 0) moves.push('flag');
      else if (!left) idle = true;
      right = true;
    }
    if (type === 'left.up') {
      if (right || shift || armed) moves.push(right || shift ? 'chord' : 'reveal');
      left = armed = shift = idle = false;
    }
    if (type === 'right.up') {
      if (left || idle) moves.push(left ? 'chord' : 'flag');
      right = armed = shift = idle = false;
    }
  }
  return moves;
}

test('without one-button chords it matches the desktop programs on any input', () => {
  const buttons = ['left', 'right', 'middle'].flatMap((name) => [`${name}.down`, `${name}.up`]);
  const step = fc.tuple(
    fc.constantFrom(...buttons, 'shiftLeft.down', 'both.down'),
    fc.integer({ min: -1, max: 2 }),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (gesture) => {
      const types = movesOf(gesture, false).map((move) => move.split(' ')[0]);
      expect(types).toEqual(desktopMoves(gesture));
    }),
    { numRuns: 1000 },
  );
});
