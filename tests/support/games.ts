// Builders shared by the unit and browser tests.
import fc from 'fast-check';
import { createActor } from 'xstate';
import { layoutOf } from '#lib/core/layout.ts';
import { makeRules } from '#lib/core/rules.ts';
import { makeBoardLink } from '#lib/formats/board-link.ts';
import { gameMachine } from '#lib/machine/game.ts';

/** A board from a picture in which `*` is a mine. */
export function drawn(...rows) {
  const size = { width: rows[0].length, height: rows.length };
  const mineCells = [...rows.join('')].flatMap((letter, cell) => (letter === '*' ? [cell] : []));
  return { ...size, mines: mineCells.length, layout: layoutOf(size, mineCells) };
}

export const linkTo = (board) => `?${makeBoardLink(board, board.layout)}`;

export function startGame(setup, machine = gameMachine) {
  const actor = createActor(machine).start();
  const origin = { kind: setup.layout ? 'layout' : 'random' };
  actor.send({
    type: 'new',
    setup: { rules: makeRules('classic'), origin, ...setup },
    id: 'game-1',
    seed: 'secret-seed',
    date: 1_790_000_000_000,
    at: 1000,
  });
  return actor;
}

/** Plays `[type, cell]` pairs a quarter of a second apart, and returns the final context. */
export function playGame(setup, moves) {
  const actor = startGame(setup);
  moves.forEach(([type, cell], i) => actor.send({ type, cell, at: 2000 + i * 250 }));
  actor.stop();
  return actor.getSnapshot().context;
}

export const anyRules = fc
  .tuple(
    fc.constantFrom('classic', 'tuanzi'),
    fc.record({ opening: fc.boolean(), questionMarks: fc.boolean() }),
  )
  .map(([ruleSet, options]) => makeRules(ruleSet, options));

export const anyBoard = fc
  .record({ width: fc.integer({ min: 1, max: 7 }), height: fc.integer({ min: 1, max: 6 }) })
  .chain((size) => {
    const cells = Array.from({ length: size.width * size.height }, (_, cell) => cell);
    return fc.subarray(cells, { maxLength: Math.floor(cells.length / 3) }).map((mineCells) => ({
      ...size,
      mines: mineCells.length,
      layout: layoutOf(size, mineCells),
    }));
  });

/** Mostly right moves, since wholly random ones lose at once. */
export const anyMoves = ({ layout }) =>
  fc.array(
    fc.tuple(fc.nat(layout.length - 1), fc.nat(11)).map(([cell, dice]) => {
      const right = layout[cell] > 8 ? 'flag' : 'reveal';
      return [['reveal', 'flag', 'chord', 'chord', 'chord'][dice] ?? right, cell];
    }),
    { maxLength: 70, size: 'max' },
  );

export const anyGame = fc
  .tuple(anyBoard, anyRules)
  .chain(([board, rules]) =>
    fc.record({ setup: fc.constant({ ...board, rules }), moves: anyMoves(board) }),
  );
