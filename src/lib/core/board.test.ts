import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGame, drawn } from '../../../tests/support/games.ts';
import { afterMove, applyMove, makeBoard, minesLeft, outcomeOf, shownCells } from './board.ts';
import { cellName, MINE } from './cell.ts';
import { layoutOf } from './layout.ts';
import { makeRules } from './rules.ts';

/** The rules written the slow, obvious way, sharing nothing with the core. */
function naiveGame({ width, height, layout, rules }) {
  const cells = Array.from({ length: width * height }, (_, i) => ({
    x: i % width,
    y: Math.floor(i / width),
    mine: layout[i] === MINE,
    state: 'covered',
  }));
  const around = (a) =>
    cells.filter((b) => b !== a && Math.abs(a.x - b.x) < 2 && Math.abs(a.y - b.y) < 2);
  const number = (cell) => around(cell).filter(({ mine }) => mine).length;
  const flags = (list = cells) => list.filter(({ state }) => state === 'flag');
  const mines = cells.filter(({ mine }) => mine);
  let outcome = null;

  function open(cell) {
    if (cell.state === 'flag' || cell.state === 'open') return;
    cell.state = 'open';
    if (!cell.mine && number(cell) === 0) around(cell).forEach(open);
  }

  function judge() {
    if (mines.some(({ state }) => state === 'open')) return 'lost';
    if (rules.win === 'clear')
      return cells.every((c) => c.mine || c.state === 'open') ? 'won' : null;
    if (flags().length !== mines.length) return null;
    return flags().every(({ mine }) => mine) ? 'won' : 'lost';
  }

  function look(cell) {
    if (cell.state === 'open') return cell.mine ? 'exploded' : String(number(cell));
    if (outcome && cell.state === 'flag') return cell.mine ? 'flag' : 'wrong-flag';
    if (outcome && cell.mine) return outcome === 'won' ? 'flag' : 'mine';
    return cell.state;
  }

  return (type, index) => {
    const cell = cells[index];
    const next = { covered: 'flag', flag: rules.questionMarks ? 'question' : 'covered' };
    if (!outcome) {
      if (type === 'reveal') open(cell);
      else if (cell.state !== 'open') {
        if (type === 'flag') cell.state = next[cell.state] ?? 'covered';
      } else if (type === 'chord' && flags(around(cell)).length === number(cell)) {
        around(cell).forEach(open);
      }
      outcome = judge();
    }
    const looks = cells.map(look);
    const left = mines.length - looks.filter((name) => name.endsWith('flag')).length;
    return { outcome, looks, left };
  };
}

test('every move agrees with a naive model, under both rule sets', () => {
  const endings = new Set();
  fc.assert(
    fc.property(anyGame, ({ setup, moves }) => {
      const { rules } = setup;
      const naive = naiveGame(setup);
      let board = makeBoard(setup, setup.layout);
      for (const [type, cell] of moves) {
        board = afterMove(board, { type, cell }, rules);
        expect({
          outcome: outcomeOf(board, rules),
          looks: [...shownCells(board, rules)].map(cellName),
          left: minesLeft(board, rules),
        }).toEqual(naive(type, cell));
      }
      endings.add(`${rules.win} ${outcomeOf(board, rules)} ${board.exploded}`);
    }),
    { numRuns: 400 },
  );
  expect([...endings]).toEqual(
    expect.arrayContaining([
      'clear won false',
      'clear lost true',
      'flags won false',
      'flags lost true',
      'flags lost false',
    ]),
  );
});

test.each(['classic', 'tuanzi'])(
  '%s: a board without mines is judged only after a move',
  (name) => {
    const rules = makeRules(name);
    const given = drawn('..');
    const board = makeBoard(given, given.layout);
    expect(outcomeOf(board, rules)).toBeNull();
    expect(outcomeOf(afterMove(board, { type: 'reveal', cell: 0 }, rules), rules)).toBe('won');
  },
);

test('a move leaves the board that it was made on untouched', () => {
  const given = drawn('..*');
  const board = makeBoard(given, given.layout);
  afterMove(board, { type: 'reveal', cell: 0 }, makeRules('classic'));
  expect(board).toEqual(makeBoard(given, given.layout));
});

test('1000x1000 with one mine opens in one click', () => {
  const spec = { width: 1000, height: 1000, mines: 1 };
  const board = makeBoard(spec, layoutOf(spec, [0]));
  applyMove(board, { type: 'reveal', cell: 999_999 }, makeRules('classic'));
  expect(board.safeLeft).toBe(0);
});
