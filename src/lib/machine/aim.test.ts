import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { aimMachine } from './aim.ts';

/** Presses as `[target, at, changes]`, each 50 ms long. Returns the targets that they reached. */
function reached(...presses) {
  const aim = createActor(aimMachine).start();
  return presses.flatMap(([target, at, changes]) => {
    const press = { target, at, part: '', key: '', x: 0, y: 0, reach: 8, closesMenu: false };
    aim.send({ type: 'press', ...press, ...changes });
    aim.send({ type: 'release', at: at + 50 });
    return aim.getSnapshot().matches('meant') ? target : [];
  });
}

test.each([
  [
    'a quick run on the board',
    [
      ['board', 0],
      ['board', 100],
    ],
    ['board', 'board'],
  ],
  [
    'a double press on what has gone',
    [
      ['resume', 0],
      ['board', 549],
    ],
    ['resume'],
  ],
  [
    'a long run of them',
    [
      ['resume', 0],
      ['board', 400],
      ['board', 800],
    ],
    ['resume'],
  ],
  [
    'a press after a pause',
    [
      ['resume', 0],
      ['board', 550],
    ],
    ['resume', 'board'],
  ],
  [
    'a quick press elsewhere',
    [
      ['resume', 0],
      ['board', 100, { x: 9 }],
    ],
    ['resume', 'board'],
  ],
  [
    'a board that has zoomed in',
    [
      ['board', 0, { part: 'overview' }],
      ['board', 100],
    ],
    ['board'],
  ],
  [
    'closing a menu twice over',
    [
      ['menu', 0, { closesMenu: true }],
      ['board', 100],
    ],
    [],
  ],
  [
    'another key',
    [
      ['resume', 0, { key: 'p' }],
      ['board', 100, { key: ' ' }],
    ],
    ['resume', 'board'],
  ],
])('%s', (_, presses, targets) => expect(reached(...presses)).toEqual(targets));
