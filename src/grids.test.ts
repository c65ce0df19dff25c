// Hexagons and the board without edges, from the rules to the coach and the formats.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allLayouts, around, coveredCells } from '../tests/support/brute-force.ts';
import { Audit } from '../tests/support/explanations.ts';
import { playGame, startGame } from '../tests/support/games.ts';
import { sweep } from '../tests/support/sweep.ts';
import { reviewClicks } from '#lib/coach/clicks/review.ts';
import { ruleOn } from '#lib/coach/referee.ts';
import { reviewGame } from '#lib/coach/review.ts';
import { viewOf } from '#lib/coach/view.ts';
import { makeBoardLink } from '#lib/formats/board-link.ts';
import { parseDealt } from '#lib/formats/files/dealt.ts';
import { parseMessage } from '#lib/formats/files/message.ts';
import { WRITERS } from '#lib/formats/files/write.ts';
import { parsePlayLink } from '#lib/formats/play-link.ts';
import { makeRaceLink } from '#lib/formats/race-link.ts';
import { parseRecord } from '#lib/formats/record-schema.ts';
import { linkedSetup, makeFragment, parseFragment, raceAgainst } from '#lib/formats/share.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { gameMachine } from '#lib/machine/game.ts';
import { migrate, RECORD_MIGRATIONS } from '#lib/record/migrations.ts';
import { recordLayout } from '#lib/record/replay.ts';
import { summarise } from '#lib/record/summary.ts';
import { dealNoGuess } from '#lib/solver/deal.ts';
import { oddsOf } from '#lib/solver/odds.ts';
import { speechText } from '#lib/text/speech.ts';
import { sprintLink } from '#lib/training/sprints/link.ts';
import { drillPath } from '#lib/ui/coach/drill-path.ts';
import { cellUnder, inFrame, layOut, screenPlaceOf } from '#lib/ui/board/view/viewport.ts';
import { fromPromise, waitFor } from 'xstate';
import { applyMove, makeBoard, outcomeOf } from '#lib/core/board.ts';
import { MINE } from '#lib/core/cell.ts';
import { neighbours } from '#lib/core/grid.ts';
import { layoutOf } from '#lib/core/layout.ts';
import { makeRules } from '#lib/core/rules.ts';

const RULES = makeRules('classic');
const ascending = (a, b) => a - b;

describe.each(['hex', 'wrap'])('%s', (grid) => {
  const anyPosition = fc
    .record({
      width: fc.integer({ min: 3, max: 6 }),
      height: fc.integer({ min: 3, max: 4 }),
      grid: fc.constant(grid),
    })
    .chain((size) => {
      const length = size.width * size.height;
      return fc
        .array(fc.constantFrom(...'*..ooo'), { minLength: length, maxLength: length })
        .map((kinds) => {
          const mineCells = [...kinds.keys()].filter((cell) => kinds[cell] === '*');
          const number = (cell) =>
            around(size, cell).filter((other) => kinds[other] === '*').length;
          const cells = Uint8Array.from(kinds, (kind, cell) => (kind === 'o' ? number(cell) : 9));
          return { ...size, mines: mineCells.length, cells, mineCells };
        });
    });

  test('neighbours, floods and odds equal brute force', () => {
    fc.assert(
      fc.property(anyPosition, (position) => {
        for (const cell of position.cells.keys())
          expect(neighbours(position, cell).sort(ascending)).toEqual(
            around(position, cell).sort(ascending),
          );
        const [layouts, { chances }] = [allLayouts(position), oddsOf(position)];
        for (const cell of coveredCells(position))
          expect(chances[cell]).toBeCloseTo(
            layouts.filter((mined) => mined.has(cell)).length / layouts.length,
            9,
          );
        const board = makeBoard(position, layoutOf(position, position.mineCells));
        const opened = new Set([0]);
        for (const cell of opened)
          if (board.layout[cell] === 0)
            around(position, cell).forEach((other) => opened.add(other));
        applyMove(board, { type: 'reveal', cell: 0 }, RULES);
        expect([...board.cells.keys()].filter((cell) => board.cells[cell] !== 9)).toEqual(
          [...opened].sort(ascending),
        );
      }),
      { numRuns: sweep(150, 1500) },
    );
  });

  function hintedGame(seed, audit) {
    const spec = { width: 10, height: 9, mines: 19, grid };
    const layout = layoutOf(spec, dealNoGuess({ ...spec, start: 0, seed, cap: 'count' }).mineCells);
    const board = makeBoard(spec, layout);
    const moves = [['reveal', 0]];
    applyMove(board, { type: 'reveal', cell: 0 }, RULES);
    while (!outcomeOf(board, RULES)) {
      const hint = audit.hint(
        viewOf(board, { rules: RULES, origin: { kind: 'layout' }, start: 0, log: [] }),
        board,
      );
      expect(['safe', 'mine']).toContain(hint.kind);
      expect(hint.reasons.filter(({ pattern }) => pattern)).toEqual([]);
      moves.push([hint.kind === 'mine' ? 'flag' : 'reveal', hint.cell]);
      applyMove(board, { type: moves.at(-1)[0], cell: hint.cell }, RULES);
    }
    return recordOf(playGame({ ...spec, layout, start: 0 }, moves));
  }

  test('hints alone win no-guess games, with every sentence true and no square pattern named', () => {
    const audit = new Audit();
    for (let seed = 0; seed < sweep(4, 40); seed++)
      expect(summarise(hintedGame(`${seed}`, audit)).result).toBe('won');
    expect(audit.faults).toEqual([]);
    expect(audit.kinds.size).toBeGreaterThan(2);
  });

  test('a game is stored, shared and reviewed as it was, and a reader of squares refuses it', async () => {
    const record = hintedGame('kept', new Audit());
    expect(await parseFragment('game', await makeFragment('game', record))).toEqual(record);
    expect(summarise(parseRecord(record))).toMatchObject({
      grid,
      category: `10x9/19${grid} classic safe`,
    });
    expect(new Set(reviewGame(record).moves.map(({ grade }) => grade))).toEqual(new Set(['safe']));
    const raced = await linkedSetup(makeRaceLink(raceAgainst(record)));
    expect(raced).toMatchObject({ grid, layout: recordLayout(record) });
    expect(reviewClicks(record)).toBeDefined();
    expect(() => migrate(record, RECORD_MIGRATIONS)).toThrow('newerVersion');
    expect(() => parseRecord({ ...record, version: 2 })).toThrow('badRecord');
    for (const format of ['evf', 'rawvf', 'mbf', 'mine'])
      expect(() => WRITERS[format]({ kind: 'game', record }, '')).toThrow('cannotWrite');
  });

  test('links and dealt lines carry the grid', () => {
    const size = { width: 4, height: 3, grid };
    const board = { ...size, mines: 1, layout: layoutOf(size, [4]) };
    const link = makeBoardLink(size, board.layout);
    expect(link).toBe(`b=${grid}43&m=100`);
    expect(parsePlayLink(link, {})).toMatchObject(board);
    expect(parsePlayLink(`b=43&m=100&grid=${grid}`, {})).toMatchObject(board);
    expect(parseMessage(`Try https://example.org/?${link}!`).board).toEqual(board);
    expect(parseDealt(JSON.stringify({ ...size, mineIndices: [4] })).board).toEqual(board);
    expect(parsePlayLink(`size=8x8&grid=${grid}`, {})).toMatchObject({ width: 8, grid });
  });

  test('under Forgiven, a player who guesses only when forced always wins', async () => {
    const machine = gameMachine.provide({
      actors: { referee: fromPromise(async ({ input }) => ruleOn(input)) },
    });
    const actor = startGame(
      {
        width: 6,
        height: 6,
        mines: 13,
        grid,
        rules: makeRules('classic', { guesses: 'forgiven' }),
      },
      machine,
    );
    for (let cell = 0; !actor.getSnapshot().hasTag('over');) {
      actor.send({ type: 'reveal', cell, at: 2000 });
      const { board } = (await waitFor(actor, (snapshot) => !snapshot.hasTag('judging'))).context;
      const { chances } = oddsOf(board);
      const risky = coveredCells(board).filter((one) => chances[one] < 1);
      cell =
        risky.find((one) => chances[one] === 0) ??
        risky.find((one) => board.layout[one] === MINE) ??
        risky[0];
    }
    expect(summarise(parseRecord(recordOf(actor.getSnapshot().context))).result).toBe('won');
    actor.stop();
  });

  test('a press lands on the cell that is drawn under it, corners included', () => {
    const view = layOut(
      { width: 7, height: 6, grid },
      { width: 400, height: 400 },
      { pixelRatio: 2 },
    );
    const corners =
      grid === 'hex'
        ? [0, 1, 2, 3, 4, 5].map((corner) =>
            [Math.sin, Math.cos].map((along) => 0.56 * along((corner * Math.PI) / 3)),
          )
        : [-0.48, 0.48].flatMap((x) => [
            [x, -0.48],
            [x, 0.48],
          ]);
    for (let cell = 0; cell < 42; cell++) {
      const { x, y } = screenPlaceOf(view, cell);
      const middle = inFrame(view, {
        x: x + 0.5 + (grid === 'hex' ? (y % 2) / 2 - 0.25 : 0),
        y: y + 0.5,
      });
      for (const [across, down] of corners)
        expect(
          cellUnder(view, { x: middle.x + across * view.side, y: middle.y + down * view.side }),
        ).toBe(cell);
    }
    expect(cellUnder(view, { x: 1, y: 1 })).toBe(-1);
  });
});

test('neighbours are spoken by their true directions, and too narrow a board cannot wrap', () => {
  const said = (grid, cell) =>
    speechText.en
      .around({ width: 3, height: 3, grid }, new Uint8Array(9).fill(9), cell)
      .match(/[a-z-]+(?= covered)/g);
  expect(said('hex', 4)).toEqual([
    'north-west',
    'north-east',
    'west',
    'east',
    'south-west',
    'south-east',
  ]);
  expect(said('wrap', 0)).toHaveLength(8);
  expect(() => parsePlayLink('size=2x9&grid=wrap', {})).toThrow('tooSmallToWrap');
});

test('practice offered after another grid leads neither to no puzzle nor to its size in squares', () => {
  const squares = { id: 'a', width: 9, height: 9, mines: 14 };
  expect(drillPath('mistake', squares)).toBe('/train/?game=a');
  expect(drillPath('mistake', { ...squares, grid: 'hex' })).toBeUndefined();
  expect(sprintLink('looking', { ...squares, grid: 'wrap' })).toBe(sprintLink('looking'));
});
