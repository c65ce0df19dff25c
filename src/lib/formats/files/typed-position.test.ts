import fc from 'fast-check';
import { expect, test } from 'vitest';
import { verdictOf } from '../../../../tests/support/refusal.ts';
import {
  arrayOf,
  boardFile,
  emojiOf,
  LAYOUT,
  ROWS,
} from '../../../../tests/support/shared-forms.ts';
import { mineCellsOf } from '#lib/core/layout.ts';
import { parseFile } from './read.ts';

const read = (text, name = 'pasted') => parseFile(name, Buffer.from(text));
const lines = (rows, spell = (row) => row) => rows.map(spell).join('\n');
const apart = (gap) => (row) => [...row].join(gap);

function seen(text) {
  const { position, warning } = read(text);
  const signs = Array.from(position.cells, (shown) => '012345678.F'[shown]).join('');
  return [signs.match(new RegExp(`.{${position.width}}`, 'g')), position.mines, warning?.code];
}

const SPELLINGS = [
  (row) => row,
  (row) => row.replaceAll('.', 'h').toLowerCase(),
  (row) => row.replaceAll('.', '#'),
  (row) => `    ${row}  `,
  (row) => `> ${row}`,
  (row) => row.replace(/[\dF]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0)),
  (row) => `"${apart('","')(row)}"`,
  (row) => `| ${apart(' | ')(row)} |`,
  ...[' ', ',', ', ', '\t', ';', '，'].map(apart),
  emojiOf,
];

test('any rows read the same in every spelling, with a header and without', () => {
  const rowsOf = (width) =>
    fc.array(
      fc.string({ unit: fc.constantFrom(...'012345678...F'), minLength: width, maxLength: width }),
      { minLength: 1, maxLength: 6 },
    );
  const anyRows = fc
    .integer({ min: 4, max: 9 })
    .chain((width) => rowsOf(width).map((rows) => ['0'.padEnd(width, '.'), ...rows]));
  fc.assert(
    fc.property(anyRows, fc.constantFrom(...SPELLINGS), (rows, spell) => {
      const grid = lines(rows, spell);
      expect(seen(`${rows[0].length}x${rows.length}x5\n${grid}`)).toEqual([rows, 5, undefined]);
      expect(seen(`Hi\nWhat now?\n\n${grid}\n\nThanks`)).toEqual([rows, null, undefined]);
      expect(seen(arrayOf(rows))).toEqual([rows, null, undefined]);
    }),
    { numRuns: 300 },
  );
});

test.each([
  '5*4*3',
  '5 × 4 × 3',
  '5×4/3',
  '5X4, 3 mines',
  '5 4 3',
  '5,4,3,,',
  '5x4x3;;;;',
  'Size: 5x4x3',
  '5x4 3颗雷',
  'Mines: 3',
  '5x4x3\nLast night’s game',
  '2024-05-01\n5x4x3',
  'Game 12\n\n5x4x3\n```',
])('reads the total from %j', (header) =>
  expect(seen(`${header}\n${lines(ROWS)}`)).toEqual([ROWS, 3, undefined]),
);

test.each([
  [`5x4\n${lines(ROWS)}`, null],
  [`5x4x3 / ${ROWS.join(' / ')}`, 3],
  [arrayOf(ROWS).replaceAll('],', ']\n').replaceAll(',', ' '), null],
  [boardFile({ view: ROWS.map((row) => row.replaceAll('.', 'U')) }), 3],
  [boardFile({ real: LAYOUT.map(emojiOf), view: ROWS.map(emojiOf) }), 3],
  [`From https://example.test/?b=43&m=g88\n5x4x3\n${lines(ROWS)}`, 3],
])('reads %j', (text, mines) => expect(seen(text)).toEqual([ROWS, mines, undefined]));

test('? is a known mine in .mine, and a question mark in .board', () => {
  expect(mineCellsOf(read('2x1x1\n1?').position.layout)).toEqual([1]);
  const view = ['001?U', '112UU', 'U?UUU', '#UUU?'];
  expect(read(boardFile({ view })).position.layout).toBeUndefined();
  expect(seen(boardFile({ view }))[0]).toEqual(['001..', '112..', '.....', 'F....']);
});

test.each([
  boardFile({ real: LAYOUT }),
  lines(LAYOUT, apart(' ')),
  lines(LAYOUT, (row) => row.replace(/\d/g, '.')),
  JSON.stringify(LAYOUT.map((row) => [...row].map((sign) => (sign === '*' ? -1 : +sign)))),
])('reads the layout %j', (text) => {
  expect(mineCellsOf(read(text).board.layout)).toEqual([3, 11, 19]);
});

test('the letter O among no zeros gets a warning', () => {
  expect(seen('3x2x1\nO1H\nO1H')[2]).toBe('letterO');
});

test.each([
  ['badRowLength', '3x2x1\n01HH\n01H'],
  ['badRowLength', '3x2x1\n 1H\n 1H'],
  ['badRowLength', '3x2x1\n,1,H\n,1,H'],
  ['badRowLength', '01H\n01HH\n01H'],
  ['badRowLength', '[[0,1,10],[0,1]]'],
  ['badCell', '3x2x1\n01H\n09H'],
  ['badCell', '01HZ\n01HH\n01HH'],
  ['badCell', '01HH\n01HH\n01H9'],
  ['badCell', '[[0,1,13]]'],
  ['tooManyRows', '3x2x1\n01H\n01H\n01H'],
  ['tooFewRows', '3x3x1\n01H\n01H'],
  ['unevenGaps', '  1H\nH1'],
  ['unevenGaps', 'H1 1H\nH1 1H'],
  ['unevenGaps', '1,,1,H\n1,1,,H'],
  ['unevenGaps', '01H\n01H\n\n01H\n01H'],
  ['twoBlanks', '..1#\n..1#'],
  ['twoBlanks', '4x2x1\n__1H\n__1H'],
  ['badMineHeader', '3 2 1\n. . .\n. . .'],
  ['twoBlanks', '..1*\n..1*'],
  ['unknownFormat', 'Well\n...\n...'],
  ['nothingCovered', '010\n100'],
  ['cutOff', '[[0,1,10],[0,1,'],
  ['wrongNumber', boardFile({ real: LAYOUT, view: ROWS.with(0, '002..') })],
  ['wrongMineCount', boardFile({ real: LAYOUT }).replace('mines: 3', 'mines: 4')],
  ['unknownVersion', boardFile({ real: LAYOUT }).replace('v0.1', 'v2.0')],
  ['sideOutOfRange', '.1\n'.repeat(5000)],
  ['unknownFormat', 'See you at 10.\nBring a board.'],
])('refuses as %s: %j', async (code, text) => {
  expect(await verdictOf(() => read(text))).toBe(code);
});

test.each([
  ['Mines: 3\nHHHH\n1HHH\nHHHH <- which one?', 'badCell'],
  ['Help: 001HHH\n002FHH\n112HHH', 'badCell'],
  ['H H 1\nH H 1\n1 1 1 what now', 'badCell'],
  ['Mines: 3\n----\nH1HH\n0111\n----', 'framed'],
  ['#01H#\n#01H#\n#01H#', 'framed'],
])('a remark on a row, or a frame, changes no size in silence: %j', async (text, code) =>
  expect(await verdictOf(() => read(text))).toBe(code),
);

const numbered = (gap, from = 1, spell = (row) => row) =>
  lines(ROWS, (row, at) => `${at + from}${gap}${spell(row)}`);

test.each([
  `  12345\n${numbered(' ')}`,
  ` 12345\n${numbered('')}`,
  `  1 2 3 4 5\n${numbered(' ', 1, apart(' '))}`,
  `  0 1 2 3 4\n${numbered(' ', 0, apart(' '))}`,
  `0 1 2 3 4 5\n${numbered(' ', 1, apart(' '))}`,
  `# | 1 2 3 4 5\n+------------\n${numbered(' | ', 1, apart(' '))}`,
  `,1,2,3,4,5\n${numbered(',', 1, apart(','))}`,
  `   A B C D E\n${numbered(': ', 1, apart(' '))}`,
  `12345\n${lines(ROWS)}`,
  numbered(' '),
  numbered(': '),
  numbered(' ', 1, apart(' ')),
])('row and column numbers are no cells: %j', (text) => {
  expect(seen(text)).toEqual([ROWS, null, undefined]);
  expect(seen(`5x4x3\n${text}`)).toEqual([ROWS, 3, undefined]);
});

test.each([
  ['badLine', `  12345\n${numbered(' ')}Z`],
  ['badRowLength', `  12345\n${numbered(' ')}H`],
  ['partOfBoard', `  3 4 5 6 7\n${numbered(' ', 5, apart(' '))}`],
])('numbered rows are refused as %s: %j', async (code, text) =>
  expect(await verdictOf(() => read(text))).toBe(code),
);
