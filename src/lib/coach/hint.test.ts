import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyPosition, coveredCells, pictured } from '../../../tests/support/brute-force.ts';
import { sweep } from '../../../tests/support/sweep.ts';
import { applyMove, makeBoard, outcomeOf } from '#lib/core/board.ts';
import { layoutOf } from '#lib/core/layout.ts';
import { makeRules } from '#lib/core/rules.ts';
import { PRESETS } from '#lib/core/spec.ts';
import { dealNoGuess } from '#lib/solver/deal.ts';
import { hintLines } from '#lib/text/coach/hints.ts';
import { explain, reasonLine } from '#lib/text/coach/reasons.ts';
import { argumentFor, hintFor } from './hint.ts';
import { hintMarks, reasonMarks } from './marks.ts';
import { viewOf } from './view.ts';

const at = (cell) => `#${cell}`;
const hintAt = (position, more) =>
  hintFor({ ...position, win: 'clear', near: 0, start: null, ...more });
const isBroken = (text) =>
  !text || /undefined|NaN|null|\[object| {2}|\s[,.，。]|[^.。]$/.test(text);

/** Follows the hints to the end, and returns the outcome and any text that did not render. */
function followHints(spec, seed, ruleSet, flagsWhatIsShown) {
  const rules = makeRules(ruleSet, { noGuess: true });
  const start = (seed * 37) % (spec.width * spec.height);
  const board = makeBoard(
    spec,
    layoutOf(spec, dealNoGuess({ ...spec, start, seed: `${seed}`, cap: 'count' }).mineCells),
  );
  const broken = [];
  for (let log = []; !outcomeOf(board, rules); applyMove(board, log[0], rules)) {
    const hint = hintFor(viewOf(board, { rules, origin: { kind: 'daily' }, start, log }));
    if (!['start', 'safe', 'mine'].includes(hint.kind)) return { outcome: hint.kind, broken };
    for (const language of ['en', 'zh']) {
      broken.push(
        ...[1, 2, 3].map((stage) => hintLines(hint, stage, language, at).join('')).filter(isBroken),
      );
    }
    for (const [cell, role] of flagsWhatIsShown ? hintMarks(hint, 3) : []) {
      if (role === 'mine' && cell !== hint.cell && board.cells[cell] === 9)
        applyMove(board, { type: 'flag', cell }, rules);
    }
    log = [{ type: hint.kind === 'mine' ? 'flag' : 'reveal', cell: hint.cell }];
  }
  return { outcome: outcomeOf(board, rules), broken };
}

test(
  'following only the hints wins every no-guess Expert game, explained in both languages',
  { timeout: 400_000 },
  () => {
    for (let seed = 0; seed < sweep(20, 500); seed++) {
      expect(followHints(PRESETS.expert, seed, 'classic', seed % 10 > 0), `${seed}`).toEqual({
        outcome: 'won',
        broken: [],
      });
    }
  },
);

test('under Tuanzi rules the hints go on to the flags', () => {
  for (let seed = 0; seed < 30; seed++) {
    expect(followHints(PRESETS.tuanzi, seed, 'tuanzi', false)).toEqual({
      outcome: 'won',
      broken: [],
    });
  }
});

test('every kind of step stands alone, naming only the cells that it lights or is about', () => {
  const kinds = new Set();
  fc.assert(
    fc.property(anyPosition, (position) => {
      for (const argument of coveredCells(position).flatMap(
        (cell) => argumentFor(position, cell) ?? [],
      )) {
        for (const reason of argument.reasons) {
          const own = [...reasonMarks(reason).map(([cell]) => cell), ...reason.group];
          const name = (cell) => (own.includes(cell) ? at(cell) : 'undefined');
          const lines = ['en', 'zh'].map((language) => reasonLine(reason, language, name));
          expect(lines.filter(isBroken)).toEqual([]);
          expect(reason.group.length).toBeGreaterThan(0);
          kinds.add(reason.kind);
        }
        for (const language of ['en', 'zh'])
          expect(explain(argument, language, at).at(-1)).toContain(at(argument.cell));
      }
    }),
    { numRuns: sweep(500, 1500) },
  );
  expect(kinds).toEqual(new Set(['full', 'tight', 'overlap', 'trial', 'count']));
});

test.each([
  ['1-1', pictured(3, '11...', '.....')],
  ['1-2', pictured(6, '......', '.2122.', '.1001.')],
  ['1-2-1', pictured(4, '.......', '.11211.', '.10001.', '.......')],
])('it names the %s pattern', (pattern, position) => {
  const steps = coveredCells(position).flatMap(
    (cell) => argumentFor(position, cell)?.reasons ?? [],
  );
  expect(steps.map((step) => step.pattern?.name)).toContain(pattern);
});

test('three presses say whether, where, and why', () => {
  const hint = hintAt(pictured(2, '1.1.', '....'));
  expect(
    [1, 2, 3].map((stage) => hintLines(hintAt(pictured(2, '1.1..')), stage, 'en', at)),
  ).toEqual([
    ['There is a safe move.'],
    ['Look at the numbers at #0 and #2.'],
    [
      'The 1 at #0 touches only 1 unopened cell, so #1 is a mine.',
      'The 1 at #2 already has its mine, so #3 is safe.',
    ],
  ]);
  expect(hintMarks(hint, 1)).toEqual([]);
  expect(hintMarks(hint, 2).every(([, role]) => role === 'because')).toBe(true);
});

test('a right flag shortens the story, and a provably wrong one comes first', () => {
  expect(hintAt(pictured(2, '1F1..')).reasons).toHaveLength(1);
  expect(hintAt(pictured(3, '1.1..F1.1'))).toMatchObject({ kind: 'wrongFlag', cell: 5 });
});

test('it looks near the last move', () => {
  const position = pictured(3, '1.1...1.1');
  expect([0, 8].map((near) => hintAt(position, { near }).cell)).toEqual([3, 5]);
});

test('where nothing is safe it gives the best guess and its risk', () => {
  expect(hintAt(pictured(1, '11', '..'))).toMatchObject({
    kind: 'guess',
    risk: 0.5,
    around: [0, 1],
  });
});

const wordsAbout = (position, cell) => explain(argumentFor(position, cell), 'en', at);

test('a count says how many safe cells it takes as known, and lights them', () => {
  const position = pictured(5, '.3..', '2.21', '..20', '..1.');
  expect(wordsAbout(position, 12)).toMatchInlineSnapshot(`
    [
      "With 4 mines and 4 safe cells already certain, 1 mine is left, and just as many cells, so #12 is a mine.",
    ]
  `);
  const lit = hintMarks({ kind: 'mine', ...argumentFor(position, 12) }, 3).map(([cell]) => cell);
  expect(lit.sort((a, b) => a - b)).toEqual(coveredCells(position));
});

test('numbers that could do with fewer mines are not said to need them all', () => {
  expect(wordsAbout(pictured(5, '.22.', '...1', '.3.1', '1..1', '12..'), 18))
    .toMatchInlineSnapshot(`
    [
      "With 2 mines and 4 safe cells already certain, 3 mines are left. If #18 were a mine, the 3 at #9, the 2 at #1 and the 2 at #2 could not be satisfied with exactly that many. So #18 is safe.",
    ]
  `);
});

test('a flag that proves nothing is set aside in so many words', () => {
  expect(wordsAbout(pictured(3, '11...', 'F....'), 2)).toMatchInlineSnapshot(`
    [
      "For now, do not count the flag at #5. The 1 at #0 needs 1 mine, which can only be among #5 and #6. The 1 at #1 touches those cells too and needs just 1 mine, so #2 is safe. This is the 1-1 pattern.",
    ]
  `);
});

test('around a number with too many flags, the right one is shown to be right', () => {
  expect(hintLines(hintAt(pictured(2, '1F1F..')), 3, 'en', at)).toMatchInlineSnapshot(`
    [
      "The 1 at #0 touches only 1 unopened cell, so #1 is a mine.",
      "For now, do not count the flag at #3. The 1 at #2 already has its mine, so #3 is safe.",
      "Take the flag off #3, and open it.",
    ]
  `);
});

test('a drawn position that no layout fits gets an answer, and no fault', () => {
  fc.assert(
    fc.property(anyPosition, fc.nat(), fc.nat(10), (position, place, shown) => {
      const drawn = {
        ...position,
        cells: position.cells.with(place % position.cells.length, shown),
      };
      expect(hintAt(drawn).kind).toMatch(/^(safe|wrongFlag|guess|unknown)$/);
      for (const cell of coveredCells(drawn))
        expect(argumentFor(drawn, cell)?.cell ?? cell).toBe(cell);
    }),
    { numRuns: 200 },
  );
});
