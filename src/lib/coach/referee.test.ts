import { sweep } from '../../../tests/support/sweep.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBackup } from '../../../tests/support/backups.ts';
import { allLayouts, around, coveredCells } from '../../../tests/support/brute-force.ts';
import { fairMachine, make } from '../../../tests/support/fair.ts';
import { drawn, startGame } from '../../../tests/support/games.ts';
import { afterMove, makeBoard, outcomeOf } from '#lib/core/board.ts';
import { COVERED, FLAG, isOpen, MINE } from '#lib/core/cell.ts';
import { seededRandom } from '#lib/core/random.ts';
import { FAIR_MODES, makeRules, RULE_SETS } from '#lib/core/rules.ts';
import { makeBackup } from '#lib/formats/backup.ts';
import { WRITERS } from '#lib/formats/files/write.ts';
import { makeFragment, parseFragment } from '#lib/formats/share.ts';
import { openFile } from '#lib/importer/open-file.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { countRulings, categoryOf } from '#lib/record/record.ts';
import { covers } from '#lib/record/merge.ts';
import { replay } from '#lib/record/replay.ts';
import { ruleOn } from './referee.ts';
import { reviewGame } from './review.ts';
import { verdictOf } from './verdict.ts';

const anyFairGame = (modes = FAIR_MODES, ruleSets = RULE_SETS) =>
  fc.record({
    width: fc.integer({ min: 3, max: 5 }),
    height: fc.integer({ min: 2, max: 3 }),
    mines: fc.integer({ min: 1, max: 4 }),
    guesses: fc.constantFrom(...modes),
    ruleSet: fc.constantFrom(...ruleSets),
    seed: fc.nat().map(String),
  });

function begin({ guesses, ruleSet, seed, ...spec }) {
  const setup = { ...spec, rules: makeRules(ruleSet, { guesses }), origin: { kind: 'seed', seed } };
  const actor = startGame(setup, fairMachine);
  const random = seededRandom(`player ${seed}`);
  return {
    actor,
    random,
    pick: (list) => list[random(list.length)],
    game: () => actor.getSnapshot().context,
    outcome: () => outcomeOf(actor.getSnapshot().context.board, setup.rules),
  };
}

/** The covered cells by what brute force says of them. */
function sorted(board) {
  const layouts = allLayouts(board);
  const minedIn = (cell) => layouts.filter((mines) => mines.has(cell)).length;
  const covered = coveredCells(board);
  return {
    layouts,
    safe: covered.filter((cell) => minedIn(cell) === 0),
    mined: covered.filter((cell) => minedIn(cell) === layouts.length),
    doubtful: covered.filter((cell) => minedIn(cell) % layouts.length > 0),
  };
}

test('a player who takes safe cells when there are any never loses, and no number changes', async () => {
  let forgiven = 0;
  await fc.assert(
    fc.asyncProperty(anyFairGame(), async (choice) => {
      const { actor, pick, game, outcome } = begin(choice);
      while (!outcome()) {
        const before = game().board;
        const { safe, doubtful, mined } = sorted(before);
        const cell = pick(safe) ?? pick(doubtful);
        const unflagged = mined.find((mine) => before.cells[mine] !== FLAG);
        const { board } = await make(
          actor,
          cell === undefined ? 'flag' : 'reveal',
          cell ?? unflagged,
        );
        const shown = [...before.cells.keys()].filter((open) => isOpen(before.cells[open]));
        expect(shown.map((open) => board.layout[open])).toEqual(
          shown.map((open) => before.cells[open]),
        );
      }
      actor.stop();
      expect(outcome()).toBe('won');
      forgiven += countRulings(game().log, 'forgiven');
    }),
    { numRuns: sweep(100, 400) },
  );
  expect(forgiven).toBeGreaterThan(50);
});

/** Whether a cell elsewhere could show a number that tells anything of this one. */
function couldBeSettled(board, { layouts, safe }, cell) {
  const numbersIn = (mines) =>
    safe.map((other) => around(board, other).filter((near) => mines.has(near)).length).join();
  const alike = layouts.filter((mines) => numbersIn(mines) === numbersIn(layouts[0]));
  return new Set(alike.map((mines) => mines.has(cell))).size === 1;
}

test.each([
  ['strict', (losses, tries) => expect(losses).toBe(tries)],
  ['forgiven', (losses, tries, mined) => expect([losses, losses < tries]).toEqual([mined, true])],
])('under %s a needless guess meets its fate, with a proof', async (mode, check) => {
  let [tries, losses, mined] = [0, 0, 0];
  await fc.assert(
    fc.asyncProperty(anyFairGame([mode]), async (choice) => {
      const { actor, pick, game, outcome } = begin(choice);
      while (!outcome()) {
        const { board } = game();
        const known = sorted(board);
        const needless = known.doubtful.filter((cell) => couldBeSettled(board, known, cell));
        const cell = pick(needless) ?? pick(known.safe) ?? pick(known.doubtful);
        if (cell === undefined) break;
        await make(actor, 'reveal', cell);
        if (needless.length === 0) continue;
        tries++;
        mined += Number(board.layout[cell] === MINE);
        if (outcome() !== 'lost') continue;
        losses++;
        const verdict = verdictOf(recordOf(game()));
        expect(verdict).toMatchObject({ kind: 'needless', argument: { cell: verdict.cell } });
        expect(known.safe).toContain(verdict.cell);
      }
      actor.stop();
    }),
    { numRuns: sweep(200, 600) },
  );
  expect(tries).toBeGreaterThan(60);
  check(losses, tries, mined);
});

test('any game equals its replay, through a link, a backup and a file too', async () => {
  const notes = new Set();
  await fc.assert(
    fc.asyncProperty(anyFairGame(), async (choice) => {
      const { actor, random, pick, game, outcome } = begin(choice);
      const saved = [];
      const shown = [];
      for (let step = 0; step < 40 && !outcome(); step++) {
        const { board } = game();
        const open = [...board.cells.keys()].filter((cell) => isOpen(board.cells[cell]));
        const type = open.length > 0 ? pick(['reveal', 'flag', 'chord', 'chord']) : 'reveal';
        const cell = type === 'chord' ? pick(open) : pick(coveredCells(board));
        await make(actor, type, (random(2) && type === 'reveal' && sorted(board).safe[0]) || cell);
        saved.push(recordOf(game()));
        shown.push(game().board.cells);
      }
      actor.stop();
      const record = recordOf(game());
      for (const { type } of record.log) notes.add(type);
      // The final layout shows, at every step, what the player saw then.
      expect(saved.map(({ log }) => replay({ ...record, log }).board.cells)).toEqual(shown);
      expect(saved.every((earlier) => covers(record, earlier))).toBe(true);
      const [backup] = await makeBackup({}, [{ game: record }]);
      expect((await parseBackup(backup)).games).toEqual([record]);
      expect(await parseFragment('game', await makeFragment('game', record))).toEqual(record);
      const { moves } = reviewGame(record);
      expect(moves.filter(({ type, grade }) => type !== 'flag' && grade === 'poorer')).toEqual([]);
      expect(moves.filter(({ isForgiven }) => isForgiven)).toHaveLength(
        countRulings(record.log, 'forgiven'),
      );
      if (choice.ruleSet === 'tuanzi') return;
      for (const format of ['evf', 'rawvf']) {
        const bytes = Buffer.from(
          WRITERS[format]({ kind: 'game', record: { ...record, origin: { kind: 'random' } } }),
        );
        const imported = openFile(`game.${format}`, bytes, 0).record;
        expect(imported.rules.guesses).toBe(choice.guesses);
        expect(replay(imported).board.cells).toEqual(game().board.cells);
      }
    }),
    { numRuns: sweep(30, 120) },
  );
  expect([...notes].sort()).toEqual(['chord', 'flag', 'forgiven', 'punished', 'reveal']);
});

/** A ruling on the last of the moves, which are `[type, cell]` pairs. */
function rulingOn(rows, moves, mode, ruleSet = 'classic', budget = undefined) {
  const rules = makeRules(ruleSet);
  const given = drawn(...rows);
  const all = moves.map(([type, cell]) => ({ type, cell }));
  const board = all
    .slice(0, -1)
    .reduce((before, move) => afterMove(before, move, rules), makeBoard(given, given.layout));
  return ruleOn({ board, move: all.at(-1), win: rules.win, mode, seed: 'seed' }, budget);
}

const reveals = (...cells) => cells.map((cell) => ['reveal', cell]);

test.each(FAIR_MODES)('under %s a 50/50 is forgiven while safe cells are left', (mode) => {
  const rows = ['*..*....', '...*....'];
  const moves = reveals(1, 9, 2, 10, 7);
  expect(rulingOn(rows, [...moves.slice(0, 4), ['reveal', 0]], mode)).toEqual({
    note: 'forgiven',
    mineCells: expect.arrayContaining([8, 3, 11]),
  });
  expect(rulingOn(rows, [...moves, ['reveal', 8]], mode)).toEqual({});
});

test.each(FAIR_MODES)('under %s a provable mine is never spared', (mode) => {
  expect(rulingOn(['..*..*'], reveals(0, 2), mode)).toEqual({});
});

test('a chord is judged as a whole', () => {
  const chord = [...reveals(0), ['flag', 1], ['chord', 0]];
  const { note, mineCells } = rulingOn(['....', '.*..', '***.'], chord, 'strict');
  expect([note, mineCells.length]).toEqual(['forgiven', 4]);
  expect(mineCells.filter((cell) => [1, 4, 5].includes(cell))).toEqual([1]);
});

test('the last flag is forgiven in a 50/50, but flags on a covered board do not win', () => {
  const last = [...reveals(3), ['flag', 4]];
  expect(rulingOn(['*...', '....'], last, 'forgiven', 'tuanzi')).toEqual({
    note: 'forgiven',
    mineCells: [4],
  });
  for (const mode of FAIR_MODES)
    for (const rows of [['*...', '....'], ['*.']])
      expect(rulingOn(rows, [['flag', 1]], mode, 'tuanzi')).toEqual({});
});

test('past the solver’s budget a click is played as it lies', () => {
  const rows = ['.*..*.', '......', '*..*..', '......'];
  expect(rulingOn(rows, reveals(7, 9, 10, 1), 'strict', 'classic', 1)).toEqual({
    note: 'unjudged',
  });
});

test('under Strict a chord on a guessed flag loses as a needless guess', async () => {
  let found = 0;
  for (let seed = 0; seed < 60; seed++) {
    const choice = { width: 5, height: 4, mines: 4, guesses: 'strict', ruleSet: 'classic' };
    const { actor, game, outcome } = begin({ ...choice, seed: String(seed) });
    await make(actor, 'reveal', 0);
    const { board } = game();
    const known = sorted(board);
    const one = [...board.cells.keys()].find(
      (cell) =>
        board.cells[cell] === 1 &&
        around(board, cell).some(
          (near) =>
            board.cells[near] === COVERED &&
            known.doubtful.includes(near) &&
            couldBeSettled(board, known, near),
        ),
    );
    if (one !== undefined) {
      const guessed = around(board, one).find(
        (near) => known.doubtful.includes(near) && couldBeSettled(board, known, near),
      );
      await make(actor, 'flag', guessed);
      await make(actor, 'chord', one);
      expect(outcome()).toBe('lost');
      expect(verdictOf(recordOf(game()))).toMatchObject({
        kind: 'needless',
        opened: expect.any(Array),
      });
      found++;
    }
    actor.stop();
  }
  expect(found).toBeGreaterThan(3);
});

test('each mode has its own best times', () => {
  const categories = ['ordinary', ...FAIR_MODES].map((guesses) =>
    categoryOf({ width: 9, height: 9, mines: 10 }, makeRules('classic', { guesses })),
  );
  expect(categories).toEqual([
    '9x9/10 classic safe',
    '9x9/10 classic safe forgiven',
    '9x9/10 classic safe strict',
  ]);
});
