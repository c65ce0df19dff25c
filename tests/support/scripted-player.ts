// A fluent player with one planted weakness, on a no-guess board. It reports what it planted.
import { hintFor } from '#lib/coach/hint.ts';
import { applyMove, makeBoard } from '#lib/core/board.ts';
import { COVERED, isNumber, isOpen, MINE } from '#lib/core/cell.ts';
import { columnOf, neighbours, rowOf } from '#lib/core/grid.ts';
import { layoutOf, makeMineText } from '#lib/core/layout.ts';
import { makeRules } from '#lib/core/rules.ts';
import { PRESETS } from '#lib/core/spec.ts';
import { TraceRecorder } from '#lib/record/trace.ts';
import { dealNoGuess } from '#lib/solver/deal.ts';
import { oddsOf } from '#lib/solver/odds.ts';

const SPEC = PRESETS.expert;
const STEP_MS = 30;

/** One who is `deft` chords, and reads and moves as quickly as tournament players do. */
export function scriptedGame(seed, weakness, { deft = false } = {}) {
  const rules = makeRules('classic', { noGuess: true });
  const start = 8 * SPEC.width + 15;
  const layout = layoutOf(SPEC, dealNoGuess({ ...SPEC, start, seed, cap: 'pair' }).mineCells);
  const board = makeBoard(SPEC, layout);
  const [pointer, log] = [new TraceRecorder(), []];
  const centreOf = (cell) => ({ x: columnOf(SPEC, cell) + 0.5, y: rowOf(SPEC, cell) + 0.5 });
  let [time, planted, near] = [0, 0, start];

  function click(type, cell) {
    log.push({ type, cell, time });
    applyMove(board, { type, cell }, rules);
  }

  function plant(ms) {
    time += ms;
    planted += ms;
  }

  /** In a straight line, at a speed that covers any distance in a few steps, or at three cells a second. */
  function moveTo(cell) {
    const [from, to] = [centreOf(near), centreOf(cell)];
    const cells = Math.hypot(to.x - from.x, to.y - from.y);
    const quick = Math.max(2, Math.floor(Math.log2(1 + cells) * (deft ? 2 : 4)));
    const steps = weakness === 'pointer' ? Math.round((cells * 333) / STEP_MS) : quick;
    planted += (steps - quick) * STEP_MS;
    for (let step = 1; step <= steps; step++) {
      const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
      pointer.add({ time: (time += STEP_MS), x: along('x'), y: along('y'), buttons: 0 });
    }
    near = cell;
  }

  /** A cell that is safe, though nothing shows it. */
  const luckyCell = () =>
    oddsOf(board).chances.findIndex(
      (chance, cell) =>
        chance > 0.2 &&
        layout[cell] !== MINE &&
        neighbours(SPEC, cell).some((one) => isOpen(board.cells[one])),
    );

  pointer.add({ time, ...centreOf(start), buttons: 1 });
  click('reveal', start);
  for (let turn = 1; board.safeLeft > 0; turn++) {
    const hint = hintFor({ ...board, win: 'clear', near, start: null });
    const lucky = weakness === 'needless' && turn % 15 === 0 ? luckyCell() : -1;
    const isChording = weakness === 'empty' && turn % 4 === 0 && isNumber(board.cells[near]);
    if (isChording && neighbours(SPEC, near).some((cell) => board.cells[cell] === COVERED)) {
      plant(200);
      click('chord', near);
    }
    if (deft && weakness === 'empty' && turn % 2 === 0) {
      plant(200);
      click('reveal', start);
    }
    if (lucky >= 0) {
      plant(900);
      moveTo(lucky);
      click('reveal', lucky);
      continue;
    }
    // One step of the hint at a time, flagging its mines, as a person remembers them.
    const [{ kind, pattern, mines, safe, clues }] = hint.reasons;
    time += (kind === 'overlap' ? 400 : 150) / (deft ? 2 : 1);
    if (weakness === '1-2' && pattern?.name === '1-2') plant(deft ? 8000 : 2500);
    if (weakness === 'looking' && kind !== 'overlap' && turn % 12 === 0) plant(1500);
    if (deft && kind === 'full') {
      moveTo(clues[0].cell);
      click('chord', clues[0].cell);
    }
    for (const [type, cell] of [
      ...mines.map((one) => ['flag', one]),
      ...safe.map((one) => ['reveal', one]),
    ]) {
      if (board.cells[cell] !== COVERED) continue;
      moveTo(cell);
      click(type, cell);
    }
  }
  const header = { version: 1, id: seed, date: 0, rules, start, origin: { kind: 'random' } };
  const record = {
    ...header,
    ...SPEC,
    layout: makeMineText(layout),
    log,
    time,
    trace: pointer.trace,
  };
  return { record, planted };
}
