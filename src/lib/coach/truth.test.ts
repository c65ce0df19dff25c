// Every count and claim in the coach's words, confirmed by a checker that shares no code with it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyPosition, coveredCells } from '../../../tests/support/brute-force.ts';
import { Audit, questionPage } from '../../../tests/support/explanations.ts';
import { playGame } from '../../../tests/support/games.ts';
import { sweep } from '../../../tests/support/sweep.ts';
import { applyMove, makeBoard, outcomeOf, targetsOf } from '#lib/core/board.ts';
import { COVERED, FLAG, MINE } from '#lib/core/cell.ts';
import { block, cellCount, neighbours } from '#lib/core/grid.ts';
import { layMines, layoutOf } from '#lib/core/layout.ts';
import { seededRandom } from '#lib/core/random.ts';
import { makeRules } from '#lib/core/rules.ts';
import { PRESETS } from '#lib/core/spec.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { dealNoGuess } from '#lib/solver/deal.ts';
import { drillPuzzle, missedMoves } from '#lib/training/puzzles/drill.ts';
import { hintMarks } from './marks.ts';
import { reviewGame } from './review.ts';
import { viewOf } from './view.ts';

const SMALL = { width: 8, height: 6, mines: 11 };
const TINY = { width: 5, height: 4, mines: 5 };

function expectTrue(audit, atLeast, kinds) {
  expect(audit.faults.slice(0, 2)).toEqual([]);
  expect(audit.confirmed).toBeGreaterThan(atLeast);
  expect([...audit.kinds]).toEqual(expect.arrayContaining(kinds.split(' ')));
}

function dealt(spec, random) {
  const start = random(cellCount(spec));
  return { start, board: makeBoard(spec, layMines(spec, random, block(spec, start))) };
}

const frontierOf = (board) =>
  [...board.cells.keys()].filter(
    (cell) =>
      board.cells[cell] === COVERED &&
      neighbours(board, cell).some((near) => board.cells[near] < COVERED),
  );

const named = (hint) => hintMarks(hint, 3).flatMap(([cell, role]) => (role === 'mine' ? cell : []));

/** The cells that each kind of player flags after a hint. */
const FLAGGERS = {
  'no flags': () => [],
  'a flag on each mine that is named': named,
  'some right flags, proved or not': (_, board, random) =>
    frontierOf(board).filter((cell) => board.layout[cell] === MINE && random(4) === 0),
  'wrong flags too': (hint, board, random) => [
    ...named(hint).filter(() => random(3) > 0),
    ...frontierOf(board).filter(() => random(25) === 0),
  ],
};

test.each(Object.keys(FLAGGERS))('hints are true with %s', (name) => {
  const audit = new Audit();
  const specs = [PRESETS.expert, ...Array(8).fill(PRESETS.intermediate), ...Array(70).fill(SMALL)];
  for (const [seed, spec] of specs.entries()) {
    const random = seededRandom(`${name} ${seed}`);
    const rules = makeRules(seed % 5 === 4 ? 'tuanzi' : 'classic');
    const { start, board } = dealt(spec, random);
    const play = (type, cell) => applyMove(board, { type, cell }, rules);
    if (name === 'wrong flags too' && seed % 3 === 0) play('flag', start);
    for (let log = []; !outcomeOf(board, rules);) {
      const hint = audit.hint(
        viewOf(board, { rules, origin: { kind: 'daily' }, start, log }),
        board,
      );
      // A guess that would lose is swapped for one that does not, so that games reach their end.
      const isLuckless = hint.kind === 'guess' && board.layout[hint.cell] === MINE;
      const cell = isLuckless
        ? board.cells.findIndex((shown, other) => shown >= COVERED && board.layout[other] !== MINE)
        : hint.cell;
      if (hint.kind === 'mine' || board.cells[cell] === FLAG) play('flag', cell);
      if (hint.kind !== 'mine') play('reveal', cell);
      for (const mine of FLAGGERS[name](hint, board, random))
        if (board.cells[mine] === COVERED) play('flag', mine);
      log = [{ type: 'reveal', cell }];
    }
  }
  expectTrue(audit, 1000, 'marked full tight within beyond trial usedUp guess');
});

test('a 3 with its three flags is not said to need another, in the game that showed it', () => {
  const [audit, spec, start] = [new Audit(), PRESETS.intermediate, 6 * 16 + 15];
  const rules = makeRules('classic', { noGuess: true });
  const { mineCells } = dealNoGuess({ ...spec, start, seed: 's3', cap: 'count' });
  const board = makeBoard(spec, layoutOf(spec, mineCells));
  for (let log = []; !outcomeOf(board, rules); applyMove(board, log[0], rules)) {
    const hint = audit.hint(viewOf(board, { rules, origin: { kind: 'daily' }, start, log }), board);
    for (const cell of named(hint))
      if (board.cells[cell] === COVERED) applyMove(board, { type: 'flag', cell }, rules);
    log = [{ type: 'reveal', cell: hint.cell }];
  }
  expectTrue(audit, 74, 'full tight');
});

test('the answer about any cell of any position is true, whatever is flagged', () => {
  const audit = new Audit();
  fc.assert(
    fc.property(anyPosition, fc.nat(), (position, seed) => {
      const random = seededRandom(`${seed}`);
      const cells = position.cells.map((shown) =>
        shown === COVERED && random(6) < seed % 4 ? FLAG : shown,
      );
      for (const cell of coveredCells(position)) audit.question({ ...position, cells }, cell);
    }),
    { numRuns: sweep(400, 1200) },
  );
  expectTrue(
    audit,
    sweep(1200, 4000),
    'blank full tight within beyond trial noneLeft allMines usedUp countTrial',
  );
});

test('the checker refuses any count that is one too many, in either language', () => {
  const audit = new Audit();
  for (const position of fc.sample(anyPosition, 40)) {
    for (const cell of coveredCells(position)) {
      const page = questionPage(position, cell);
      for (const language of page ? ['en', 'zh'] : []) {
        const text = page[language].join('\n');
        for (const { 0: count, index } of text.matchAll(/(?<![#\d])\d+/g)) {
          const wrong =
            text.slice(0, index) + (Number(count) + 1) + text.slice(index + count.length);
          audit.check({ seen: position }, [{ ...page, [language]: wrong.split('\n') }]);
        }
      }
    }
  }
  expect(audit.confirmed).toBe(0);
  expect(audit.faults.length).toBeGreaterThan(300);
});

/** A game by someone who is mostly right, and now and then flags, chords or opens at random. */
function carelessGame(seed) {
  const random = seededRandom(`careless ${seed}`);
  const rules = makeRules(seed % 3 ? 'classic' : 'tuanzi');
  const { start, board } = dealt(seed % 2 ? SMALL : TINY, random);
  const pick = (cells) => cells[random(cells.length || 1)];
  const moves = [];
  while (!outcomeOf(board, rules)) {
    const near = frontierOf(board);
    const cell = pick(near.length > 0 ? near : coveredCells(board));
    const chord = pick(
      [...board.cells.keys()].filter(
        (one) => targetsOf(board, { type: 'chord', cell: one }).length,
      ),
    );
    const flags = board.cells[cell] === FLAG || (board.layout[cell] === MINE) === random(6) > 0;
    let move = { type: flags ? 'flag' : 'reveal', cell };
    if (chord !== undefined && random(3) === 0) move = { type: 'chord', cell: chord };
    if (moves.length === 0 && seed % 10 > 0) move = { type: 'reveal', cell: start };
    applyMove(board, move, rules);
    moves.push([move.type, move.cell]);
  }
  const { width, height, mines, layout } = board;
  const record = recordOf(playGame({ width, height, mines, layout, start, rules }, moves));
  return { record, isLost: outcomeOf(board, rules) === 'lost' };
}

test('verdicts are true', () => {
  const audit = new Audit();
  for (let seed = 0; seed < sweep(400, 1500); seed++) {
    const { record, isLost } = carelessGame(seed);
    if (isLost) audit.verdict(record);
  }
  expectTrue(
    audit,
    sweep(250, 1000),
    'provableMine wrongFlagChord wrongFlagLast needless forced poorer unavoidable beforeChord',
  );
});

test('reviews are true, and each of their tasks has the answer that it shows', () => {
  const audit = new Audit();
  for (let seed = 0; seed < sweep(60, 250); seed++) {
    const { record } = carelessGame(seed);
    const { moves } = reviewGame(record);
    for (const move of moves) audit.move(record, move);
    for (const move of missedMoves(moves)) audit.puzzle(drillPuzzle({ record, move }));
  }
  expectTrue(audit, sweep(400, 2000), 'move bestWas safeThere startThere pocket unflag');
});
