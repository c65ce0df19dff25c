import { expect, test } from 'vitest';
import { drawn, playGame } from '../../../tests/support/games.ts';
import { cellsShowing, FLAG } from '#lib/core/cell.ts';
import { makeRules } from '#lib/core/rules.ts';
import { playableOf } from '#lib/formats/files/playable.ts';
import { parseRecord } from '#lib/formats/record-schema.ts';
import { rivalOf } from '#lib/formats/share.ts';
import { replay } from '#lib/record/replay.ts';
import { competesForBest, summarise } from '#lib/record/summary.ts';
import { invitationOf } from '#lib/text/share.ts';
import { recordOf } from './game-context.ts';

const board = drawn('*.*..');
const [OPEN, TAP] = [
  ['reveal', 1],
  ['chord', 1],
];
const play = (moves, options = {}, ruleSet = 'classic') =>
  playGame(
    {
      ...board,
      origin: { kind: 'random' },
      rules: makeRules(ruleSet, { flagChords: true, ...options }),
    },
    moves,
  );
const flagsOf = ({ board }) => cellsShowing(board.cells, FLAG);
const won = () => recordOf(play([OPEN, TAP, ['reveal', 4]]));

test('a number flags its neighbours only under the rule, and only where all must be mines', () => {
  expect(flagsOf(play([OPEN, TAP]))).toEqual([0, 2]);
  expect(flagsOf(play([OPEN, TAP, TAP]))).toEqual([0, 2]);
  expect(flagsOf(play([OPEN, ['flag', 0], TAP]))).toEqual([0, 2]);
  expect(flagsOf(play([OPEN, ['flag', 0], ['flag', 0], TAP], { questionMarks: true }))).toEqual([
    0, 2,
  ]);
  expect(flagsOf(play([OPEN, TAP], { flagChords: false }))).toEqual([]);
  expect(
    flagsOf(
      play([
        ['reveal', 3],
        ['chord', 3],
      ]),
    ),
  ).toEqual([]);
});

test('under Tuanzi rules its last flag ends the game, and nothing is logged after it', () => {
  const outcome = (moves) => replay(parseRecord(recordOf(play(moves, {}, 'tuanzi')))).outcome;
  expect(outcome([OPEN, TAP])).toBe('won');
  expect(outcome([OPEN, ['flag', 4], TAP])).toBe('lost');
});

test('the game is kept whole, and competes in a category of its own', () => {
  expect(parseRecord(won())).toEqual(won());
  const summary = summarise(won());
  expect(summary).toMatchObject({ category: '5x1/2 classic safe flagchords', clicks: 4 });
  expect(competesForBest(summary)).toBe(true);
});

test('a release that drops the unknown fields sees the same board, won with a hint', () => {
  const stripped = parseRecord(
    JSON.parse(JSON.stringify(won(), (key, value) => (/flagChord/i.test(key) ? undefined : value))),
  );
  expect(replay(stripped).board).toEqual(replay(won()).board);
  expect(summarise(stripped)).toMatchObject({ result: 'won', hinted: true });
  expect(competesForBest(summarise(stripped))).toBe(false);
});

test('a challenge and an exported file own up to it', () => {
  expect(rivalOf(won()).caveats).toEqual(['hints']);
  expect(invitationOf(rivalOf(won()), 'en')).toContain('(quick flags)');
  expect(playableOf(won(), 'EVF').modes).toEqual(['hinted']);
});
