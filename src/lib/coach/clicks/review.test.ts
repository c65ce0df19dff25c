import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGame, drawn, playGame } from '../../../../tests/support/games.ts';
import { afterMove, makeBoard, targetsOf } from '#lib/core/board.ts';
import { cellsShowing, FLAG, isOpen } from '#lib/core/cell.ts';
import { neighbours } from '#lib/core/grid.ts';
import { makeRules } from '#lib/core/rules.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { isMove } from '#lib/record/record.ts';
import { Timeline } from '#lib/record/timeline.ts';
import { PATH_RULES } from '#lib/solver/clicks/path.ts';
import { placeLines, scopeLines } from '#lib/text/coach/clicks.ts';
import { totalOf } from './findings.ts';
import { reviewClicks } from './review.ts';

const LETTERS = { r: 'reveal', f: 'flag', c: 'chord' };
const RING = ['...', '.*.', '...'];

/** Moves such as `r0 f1`, and `u` for an undo. */
function played(rows, moves, ruleSet = 'classic') {
  const log = moves
    .split(' ')
    .map((move, time) =>
      move === 'u'
        ? { type: 'undo', time }
        : { type: LETTERS[move[0]], cell: Number(move.slice(1)), time },
    );
  const record = recordOf(playGame({ ...drawn(...rows), rules: makeRules(ruleSet) }, []));
  return { ...record, origin: { kind: 'practice' }, log };
}

const play = (board, moves, rules) =>
  moves.reduce((before, move) => afterMove(before, move, rules), board);
const openCells = ({ cells }) => [...cells.keys()].filter((cell) => isOpen(cells[cell]));

/** Whether a chord from this point of the log on uses the flag, while it stands. */
function isChordedLater(record, from, flag) {
  const timeline = new Timeline(record);
  for (let index = from; index < record.log.length; index++) {
    const [board, move] = [timeline.boardAfter(index), record.log[index]];
    if (board.cells[flag] !== FLAG) return false;
    const isBeside = move.type === 'chord' && neighbours(board, flag).includes(move.cell);
    if (isBeside && targetsOf(board, move).length > 0) return true;
  }
  return false;
}

test('a win is compared with the whole board, and its waste is found', () => {
  const review = reviewClicks(played(RING, 'r1 c1 r1 r-1 r0 r2 f4 r3 r5 r6 r7 r8'));
  expect(review).toMatchObject({
    isWholeBoard: true,
    played: { reveal: 8, flag: 1, chord: 0, empty: 3 },
    emptyClicks: [1, 1, -1],
    unusedFlags: [4],
  });
  expect(review.path).toHaveLength(5);
  expect(scopeLines(review, false, 'en')).toEqual([]);
});

test('a cheaper way is put in words, and says when it takes hindsight', () => {
  const [place] = reviewClicks(played(['...', '.*.'], 'r1 r0 r0 r2 r3 r5')).places;
  expect(placeLines(place, 'en', String)).toEqual([
    'This took 5 clicks, where 2 would do.',
    '1 click did nothing.',
    'Instead, flag 4, then chord the 1 at 1.',
    'That too opens the 4 cells.',
    'It takes hindsight: at that step, nothing proves 0 safe.',
  ]);
  expect(placeLines(place, 'zh', String)[2]).toBe('更省的做法：在 4 插旗，再快速翻开 1 处的 1。');
});

test('a loss is compared without its last click, and a flag that could still serve is no waste', () => {
  const review = reviewClicks(played(['.*..*.'], 'r2 f1 r4'));
  expect(review).toMatchObject({ outcome: 'lost', opened: 1, keptFlags: 1, unusedFlags: [] });
  expect([totalOf(review.played), review.path.length]).toEqual([2, 2]);
  expect(scopeLines(review, false, 'en')).toHaveLength(3);
});

test('under Tuanzi rules a right flag is no waste', () => {
  const review = reviewClicks(played(RING, 'r0 f4', 'tuanzi'));
  expect(review).toMatchObject({ outcome: 'won', keptFlags: 1, unusedFlags: [], places: [] });
  expect(review.path).toHaveLength(2);
});

test('a flag that was taken off is unused, though a later one in its place is used', () => {
  const review = reviewClicks(played(RING, 'r1 f4 f4 f4 c1'));
  expect(review.unusedFlags).toEqual([4]);
  expect(review.places).toMatchObject([{ from: 1, to: 3, cheaper: [] }]);
});

test('undone moves count as clicks, and achieve nothing', () => {
  const review = reviewClicks(played(RING, 'r0 r4 u r1 r1 u r2'));
  expect(review).toMatchObject({ outcome: null, opened: 2, places: [] });
  expect(review.played).toEqual({ reveal: 4, flag: 0, chord: 0, empty: 1 });
});

test('in any game, the path and every cheaper way do what is said of them', () => {
  let places = 0;
  const hindsight = new Set();
  fc.assert(
    fc.property(anyGame, ({ setup, moves }) => {
      const record = recordOf(playGame(setup, moves));
      const review = reviewClicks(record);
      const timeline = new Timeline(record);
      const end = review.outcome === 'lost' ? record.log.length - 1 : record.log.length;
      const cleared = play(makeBoard(setup, setup.layout), review.path, PATH_RULES);
      expect(cleared.exploded).toBe(false);
      expect(openCells(cleared)).toEqual(
        expect.arrayContaining(openCells(timeline.boardAfter(end))),
      );
      expect(totalOf(review.played)).toBe(record.log.slice(0, end).filter(isMove).length);
      expect(review.path.length).toBeLessThanOrEqual(totalOf(review.played));

      for (const { from, to, clicks, cheaper, unproved } of review.places) {
        places++;
        if (cheaper.some(({ type }) => type !== 'flag')) hindsight.add(unproved !== undefined);
        expect(cheaper.length).toBeLessThan(clicks);
        expect(record.log.slice(from, to).filter(isMove)).toHaveLength(clicks);
        const instead = play(timeline.boardAfter(from), cheaper, record.rules);
        const actual = timeline.boardAfter(to);
        expect(instead.exploded).toBe(false);
        expect(openCells(instead)).toEqual(expect.arrayContaining(openCells(actual)));
        for (const cell of cellsShowing(actual.cells, FLAG)) {
          if (instead.cells[cell] !== FLAG) expect(isChordedLater(record, to, cell)).toBe(false);
        }
      }
    }),
    { numRuns: 200 },
  );
  expect(places).toBeGreaterThan(100);
  expect(hindsight).toEqual(new Set([true, false]));
}, 60_000);
