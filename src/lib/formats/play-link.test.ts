import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyBoard } from '../../../tests/support/games.ts';
import { mineCellsOf } from '#lib/core/layout.ts';
import { problemOf } from '#lib/core/problem.ts';
import { describeProblem } from '#lib/text/problems.ts';
import { makeBoardLink } from './board-link.ts';
import { gameQuery, parsePlayLink } from './play-link.ts';

const parse = (query, options = {}) => parsePlayLink(query, options);

function refusal(query, language = 'en', options = {}) {
  try {
    return parse(query, options);
  } catch (error) {
    return describeProblem(problemOf(error), language);
  }
}

test.each([
  ['size=30x16&mines=99', { width: 30, height: 16, mines: 99, origin: { kind: 'random' } }],
  ['size=３０Ｘ１６', { width: 30, height: 16, mines: 99 }],
  ['size=1x1', { width: 1, height: 1, mines: 0 }],
  ['mines=0', { width: 10, height: 10, mines: 0 }],
  ['seed=团子', { origin: { kind: 'seed', seed: '团子' } }],
  ['rules=Tuanzi', { rules: { win: 'flags', firstClick: 'any', clock: 'atOnce' } }],
  ['size=1,000x1000&mines=150,000', { width: 1000, mines: 150_000 }],
  ['size=1000x1000&mines=150 000', { mines: 150_000 }],
  ['size=9x9&amp;mines=20).', { mines: 20 }],
  ['b=43&amp;m=g 88。', { mines: 3 }],
  ['b=1', { width: 9, height: 9, mines: 0 }],
  ['b=912', { width: 9, height: 12 }],
])('reads %s', (query, setup) => expect(parse(query)).toMatchObject(setup));

test('reads an exact layout', () => {
  expect(mineCellsOf(parse('b=43&m=g88').layout)).toEqual([0, 6, 11]);
});

test.each([
  ['size=big', /“big” is not a size.*1 to 1000/],
  ['size=0x5', /Width must be from 1 to 1000, not 0/],
  ['size=5000x5000', /from 1 to 1000, not 5000/],
  ['size=9x9&mines=81', /at most 80/],
  ['mines=-1', /whole number from 0 to 99/],
  ['mines=1,5', /not “1,5”/],
  ['mines=1.000', /not “1.000”/],
  ['mines=1万', /not “1万”/],
  ['rules=chess', /classic or tuanzi/],
  ['b=43&m=gz', /“z”/],
  ['b=22&m=v', /outside the 2×2/],
  ['b=x', /not a board size/],
  ['m=g88', /no board size/],
  [`seed=${'x'.repeat(201)}`, /200 characters/],
])('refuses %s', (query, message) => {
  expect(refusal(query)).toMatch(message);
  expect(refusal(query, 'zh')).toMatch(/\p{Script=Han}/u);
});

test('an opening needs room for a whole block', () => {
  expect(refusal('size=9x9&mines=73', 'en', { opening: true })).toMatch(/at most 72/);
});

test('lang and inspect start no game', () => {
  expect(gameQuery(new URLSearchParams('lang=zh&inspect'))).toBe('');
});

test('board links round-trip', () => {
  fc.assert(
    fc.property(anyBoard, (board) => {
      expect(parse(makeBoardLink(board, board.layout))).toMatchObject(board);
    }),
  );
});

test('guesses= chooses a mode, on a fresh board of up to 40,000 cells', () => {
  const modeOf = (query) => parsePlayLink(query, { guesses: 'strict' }).rules.guesses;
  expect(['', 'guesses=Forgiven', 'guesses=strict&size=200x200'].map(modeOf)).toEqual([
    undefined,
    'forgiven',
    'strict',
  ]);
  expect(() => modeOf('guesses=lucky')).toThrow('badChoice');
  expect(() => modeOf('guesses=strict&size=201x200')).toThrow('tooLargeForFair');
  expect(() => modeOf('guesses=strict&noguess=1')).toThrow('fairNeedsFreshBoard');
  expect(() => modeOf('guesses=strict&b=43&m=g88')).toThrow('fairNeedsFreshBoard');
});
