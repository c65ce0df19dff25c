import { expect, test } from 'vitest';
import { verdictOf } from '../../../../tests/support/refusal.ts';
import { makeMine } from './mine.ts';
import { parseFile } from './read.ts';

const ROWS = '01HH\n01HH';
const read = (text) => parseFile('pasted', Buffer.from(text)).position;

test.each([
  `Open: top, left\n${ROWS}`,
  `${ROWS}\nopen sides: Left and Top.`,
  `4x2x3\nopen top left\n${ROWS}`,
  `"Open:",top,left,\n0,1,H,H\n0,1,H,H`,
  `开放：上、左\n${ROWS}`,
  `Open: top, left / 01HH / 01HH`,
  `Open: top\nOpen: left\n${ROWS}`,
])('%j is open at the top and left', (text) =>
  expect(read(text)).toMatchObject({ width: 4, height: 2, openSides: ['top', 'left'] }),
);

test.each(['Which one?', 'Open which of these at the top?', 'Open: none'])(
  '%j leaves walls',
  (line) => expect(read(`${line}\n${ROWS}`).openSides).toBeUndefined(),
);

test.each(['Open: tpo', 'open top lfet', 'Open:'])('%j is refused', async (line) =>
  expect(await verdictOf(() => read(`${line}\n${ROWS}`))).toBe('badSides'),
);

test('a .mine file cannot hold an open side', async () =>
  expect(await verdictOf(() => makeMine(read(`4x2x1\nOpen: all\n${ROWS}`)))).toBe('cannotWrite'));
