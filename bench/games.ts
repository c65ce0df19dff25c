import { applyMove, makeBoard, targetsOf, type Move } from '#lib/core/board.ts';
import { COVERED, MINE } from '#lib/core/cell.ts';
import { layMines, makeMineText } from '#lib/core/layout.ts';
import { seededRandom } from '#lib/core/random.ts';
import { makeRules } from '#lib/core/rules.ts';
import { PRESETS, type Spec } from '#lib/core/spec.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { TraceRecorder } from '#lib/record/trace.ts';

const MOVE_MS = 300;
const SAMPLES_PER_MOVE = 10;

/** A win in reading order with reveals, flags and chords, on the board that `seed=` deals. */
export function wonGame(seed: string, spec: Spec = PRESETS.expert): GameRecord {
  const rules = makeRules('classic');
  const layout = layMines(spec, seededRandom(seed), [0]);
  const board = makeBoard(spec, layout);
  const moves: Move[] = [];
  const play = (move: Move): void => {
    applyMove(board, move, rules);
    moves.push(move);
  };
  for (let cell = 0; board.safeLeft > 0; cell++) {
    if (board.cells[cell] === COVERED)
      play({ type: layout[cell] === MINE ? 'flag' : 'reveal', cell });
    if (targetsOf(board, { type: 'chord', cell }).length > 1) play({ type: 'chord', cell });
  }
  const log = moves.map((move, index) => ({ ...move, time: index * MOVE_MS }));
  const pointer = new TraceRecorder();
  for (const { cell, time } of log) {
    for (let step = 0; step < SAMPLES_PER_MOVE; step++) {
      const x = (cell % spec.width) + step / SAMPLES_PER_MOVE;
      pointer.add({ time: time + step * 30, x, y: Math.floor(cell / spec.width), buttons: 0 });
    }
  }
  return {
    version: 1,
    id: seed,
    date: Date.UTC(2026, 0, 1),
    ...spec,
    rules,
    layout: makeMineText(layout),
    start: null,
    origin: { kind: 'random' },
    log,
    time: log[log.length - 1].time,
    trace: pointer.trace,
  };
}
