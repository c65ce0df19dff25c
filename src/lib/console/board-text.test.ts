import { expect, test } from 'vitest';
import { pictured } from '../../../tests/support/brute-force.ts';
import { verdictOf } from '../../../tests/support/refusal.ts';
import { parseFile } from '#lib/formats/files/read.ts';
import { consoleText } from '#lib/text/console.ts';
import { speechText } from '#lib/text/speech.ts';
import { boardLines, partAround } from './board-text.ts';

const BOARD = pictured(30, '001F........', '0011........', ...Array(9).fill('............'));

const printed = (origin, screen, grid) =>
  boardLines({ ...BOARD, grid }, BOARD.cells, origin, partAround(BOARD, 0, screen))
    .map((line) => line.map(({ text }) => text).join(''))
    .join('\n');
const read = (...lines) => parseFile('pasted', Buffer.from(lines.join('\n')));

test.each([
  ['en', 1],
  ['zh', 0],
])('the printed board reads back as a position, with its total (%s)', async (language, origin) => {
  const [board, clock] = [printed(origin), speechText[language].clock(3000, 29)];
  expect(read(board).position).toEqual({ ...BOARD, mines: null });
  expect(read(board.replace('F', '.'), '> f 1 4', board, clock, '> 5 5').position).toEqual(BOARD);
  const part = [printed(origin, { columns: 24, rows: 40 }), consoleText[language].part(11, 12)];
  expect(await verdictOf(() => read(...part))).toBe('partOfBoard');
});

test.each(['en', 'zh'])('another grid is never read back as squares (%s)', async (language) => {
  const { grids } = consoleText[language];
  const [hex, wrap] = ['hex', 'wrap'].map((grid) => printed(1, undefined, grid));
  for (const lines of [[hex], [hex, grids.hex], [wrap, grids.wrap]])
    expect(await verdictOf(() => read(...lines))).toBe('otherGrid');
});
