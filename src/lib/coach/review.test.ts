import { describe, expect, test } from 'vitest';
import { drawn, playGame, startGame } from '../../../tests/support/games.ts';
import { makeRules } from '#lib/core/rules.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { practiceOf } from '#lib/record/retry.ts';
import { summarise } from '#lib/record/summary.ts';
import { countsInStatistics } from '#lib/progress/statistics.ts';
import { moveLines } from '../../routes/(progress)/replay/text/review.ts';
import { verdictLine } from '#lib/text/coach/verdicts.ts';
import { missedMoves } from '#lib/training/puzzles/drill.ts';
import { reviewGame } from './review.ts';
import { verdictOf } from './verdict.ts';

const LETTERS = { r: 'reveal', f: 'flag', c: 'chord' };

/** Moves such as `r0 f1`, on a board with a marked start. */
function played(rows, moves, ruleSet = 'classic', start = 0) {
  const list = moves.split(' ').map((move) => [LETTERS[move[0]], Number(move.slice(1))]);
  return recordOf(playGame({ ...drawn(...rows), start, rules: makeRules(ruleSet) }, list));
}

const ROW = ['.*...*.'];
const WIDE = ['..*...', '.*....', '......'];

describe.each([
  [
    'a provable mine',
    played(ROW, 'r0 r1'),
    { kind: 'provableMine', cell: 1, argument: { isMine: true } },
    'mistake',
  ],
  [
    'a needless guess',
    played(ROW, 'r0 f1 r2 r5'),
    { kind: 'needless', cell: 3, risk: 1 / 3 },
    'needless',
  ],
  [
    'a forced guess',
    played(['..', '*.'], 'r0 r1 r2'),
    { kind: 'forced', risk: 0.5, best: { risk: 0.5 } },
    'forced',
  ],
  [
    'a 50/50 that nothing can settle, taken while safe cells are left',
    played(['*.....*...', '..........'], 'r3 r0', 'classic', 3),
    { kind: 'unavoidable', risk: 0.5, pocket: [0, 10] },
    'forced',
  ],
  [
    'a poorer guess',
    played(WIDE, 'r0 r7'),
    { kind: 'forced', isPoorer: true, risk: 1 / 3 },
    'poorer',
  ],
  [
    'a chord by a wrong flag',
    played(WIDE, 'r0 f1 c0'),
    { kind: 'wrongFlagChord', cell: 1 },
    'poorer',
  ],
  [
    'a wrong last flag',
    played(ROW, 'r0 f1 r2 f3', 'tuanzi'),
    { kind: 'wrongFlagLast', cell: 3, argument: { isMine: false } },
    'mistake',
  ],
])('%s', (_, record, verdict, grade) => {
  const approximate = verdict.risk ? { ...verdict, risk: expect.closeTo(verdict.risk) } : verdict;

  test('gets its verdict', () => {
    expect(verdictOf(record)).toMatchObject(approximate);
    for (const language of ['en', 'zh'])
      expect(verdictLine(verdictOf(record), language, String)).not.toMatch(/undefined|NaN/);
  });

  test('gets its grade', () => {
    const { moves } = reviewGame(record);
    expect([moves[0].grade, moves.at(-1).grade]).toEqual(['safe', grade]);
    for (const language of ['en', 'zh'])
      expect(moveLines(moves.at(-1), language, String).join()).not.toMatch(/undefined|NaN/);
  });
});

test('a chord’s risk is that of any of its cells, not the worst one’s', () => {
  expect(reviewGame(played(WIDE, 'r0 f1 c0')).moves.at(-1).risk).toBeCloseTo(2 / 3);
});

test('a chord across such a 50/50 is forced too', () => {
  const record = played(['*.....*...', '..........'], 'r3 f0 c1', 'classic', 3);
  expect(reviewGame(record).moves.at(-1)).toMatchObject({ grade: 'forced', pocket: [0, 10] });
});

test('a first click beside the marked start is needless, but makes no task', () => {
  const { moves } = reviewGame(played(ROW, 'r2'));
  expect(moveLines(moves[0], 'en', String).at(-1)).toBe('The marked start, 0, was safe.');
  expect([moves[0].grade, missedMoves(moves)]).toEqual(['needless', []]);
});

test('the guesses add up to one risk, and a needless guess that survives is still needless', () => {
  const review = reviewGame(played(ROW, 'r0 r0 r2 r6'));
  expect(review.moves.map(({ grade }) => grade)).toEqual(['safe', 'forced', 'needless']);
  expect([review.guesses, review.risk]).toEqual([2, expect.closeTo(1 - (4 / 5) * (2 / 3))]);
  expect(review.hesitations).toMatchObject([{ index: 2, wait: 500, hint: { kind: 'guess' } }]);
});

test('trying again is a new, assisted record with undo, and only there does undo work', () => {
  const lost = played(ROW, 'r0 r2 r5');
  const actor = startGame(drawn(...ROW));
  const send = (type, more) => actor.send({ type, at: 9000, ...more });
  send('reveal', { cell: 1 });
  send('undo');
  expect(actor.getSnapshot().value).toBe('lost');
  send('restore', { record: practiceOf(lost, 'again', 0) });
  send('resume');
  const before = actor.getSnapshot().context.board;
  send('reveal', { cell: 5 });
  send('undo');
  expect(actor.getSnapshot().context.board).toEqual(before);
  for (const cell of [3, 6]) send('reveal', { cell });
  const summary = summarise(recordOf(actor.getSnapshot().context));
  expect(summary).toMatchObject({ id: 'again', result: 'won', origin: 'practice', clicks: 5 });
  expect(countsInStatistics(summary)).toBe(false);
});

test('a verdict names no best guess that was riskier than the move', () => {
  const line = (risk) =>
    verdictLine({ kind: 'forced', risk, best: { cell: 0, risk: 0.21 } }, 'en', String);
  expect([line(0.15), line(0.22)]).toEqual([
    'A forced guess, and bad luck: your risk was 15%.',
    'A forced guess, and bad luck: your risk was 22%, and the best guess’s 21%.',
  ]);
});
