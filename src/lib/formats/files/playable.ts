// A record as mouse events that the desktop programs replay to the same result.
import { openedCount, type MoveType } from '#lib/core/board.ts';
import { QUESTION } from '#lib/core/cell.ts';
import { columnOf, NO_CELL, rowOf, type Size } from '#lib/core/grid.ts';
import { refuse } from '#lib/core/problem.ts';
import { ruleSetOf } from '#lib/core/rules.ts';
import { specOf } from '#lib/core/spec.ts';
import { countBv3 } from '#lib/record/metrics.ts';
import { fairModeOf, isFlagChord, isHinted, isMove, type GameRecord } from '#lib/record/record.ts';
import { startReplay } from '#lib/record/replay.ts';
import { samplesOf } from '#lib/record/trace.ts';
import { aidsOf, ORIGINS } from '#lib/record/origins.ts';
import { MOST_CLICK_EVENTS } from './limits.ts';
import { MODES, type Mode } from './modes.ts';
import {
  clickEventsIn,
  USUAL_CELL_SIDE,
  type RawEventKind,
  type RawEvent,
  type ReplayFile,
} from './replay-file.ts';

export interface Playable extends Omit<ReplayFile, 'claims'> {
  /** When the first cell was opened. */
  readonly date?: number;
  readonly time: number;
  readonly bv3: number;
  readonly isWon: boolean;
  readonly placedFlag: boolean;
  readonly usedQuestionMarks: boolean;
  readonly modes: readonly Mode[];
}

/** Every move is written as plain buttons at its cell's centre, however it was made. */
const BUTTONS: Record<MoveType, readonly RawEventKind[]> = {
  reveal: ['lc', 'lr'],
  flag: ['rc', 'rr'],
  chord: ['lc', 'rc', 'lr', 'rr'],
};

export function checkByteSized<T extends Size>(size: T, format: string): T {
  return size.width <= 255 && size.height <= 255
    ? size
    : refuse({ code: 'cannotWrite', format, because: 'size' });
}

/** The pointer's path and the moves, on the record's clock. */
function eventsOf(record: GameRecord, isOver: boolean): RawEvent[] {
  const { width, height } = record;
  const eventAt = (time: number, kind: RawEventKind, x: number, y: number): RawEvent => {
    const isOnBoard = x >= 0 && y >= 0 && x < width && y < height;
    const [across, down] = (isOnBoard ? [x, y] : [width, height]).map((cells) =>
      Math.floor(cells * USUAL_CELL_SIDE),
    );
    return { time, kind, x: across, y: down };
  };
  const path = samplesOf(record.trace ?? []).filter(({ time }) => time >= 0 && time <= record.time);
  const moves = record.log.flatMap((entry) => {
    if (!isMove(entry)) return entry.type === 'marks' ? [eventAt(entry.time, 'mt', -1, -1)] : [];
    const { time, type, cell } = entry;
    const [x, y] =
      cell === NO_CELL ? [-1, -1] : [columnOf(record, cell) + 0.5, rowOf(record, cell) + 0.5];
    return BUTTONS[type].map((kind) => eventAt(time, kind, x, y));
  });
  // An unfinished game lasts until its last event.
  const end = isOver ? [] : [eventAt(record.time, 'mv', -1, -1)];
  return [
    ...path.map(({ time, x, y }) => eventAt(Math.round(time), 'mv', x, y)),
    ...moves,
    ...end,
  ].sort((a, b) => a.time - b.time);
}

function modesOf(record: GameRecord): Mode[] {
  const { origin, rules, log } = record;
  const modes = [
    ...aidsOf(origin),
    // No format knows flag chords, and their flags must not pass for the player's own clicks.
    (isHinted(log) || log.some(isFlagChord)) && 'hinted',
    ORIGINS[origin.kind].isKnownBoard && 'known',
    rules.noGuess && 'noGuess',
    fairModeOf(record),
  ];
  return MODES.filter((mode) => modes.includes(mode));
}

export function playableOf(record: GameRecord, format: string): Playable {
  const { rules, log, origin } = record;
  if (ruleSetOf(rules) === 'tuanzi') refuse({ code: 'cannotWrite', format, because: 'tuanzi' });
  if (log.some(({ type }) => type === 'undo'))
    refuse({ code: 'cannotWrite', format, because: 'undo' });
  const replay = startReplay(record);
  const { board } = replay;
  let firstReveal: number | undefined;
  let usedQuestionMarks = false;
  for (const entry of log) {
    replay.apply(entry);
    if (openedCount(board) > 0 || board.exploded) firstReveal ??= entry.time;
    usedQuestionMarks ||= isMove(entry) && board.cells[entry.cell] === QUESTION;
  }
  const zero = firstReveal;
  if (zero === undefined || !board.layout)
    refuse({ code: 'cannotWrite', format, because: 'noMoves' });
  const events = eventsOf(record, replay.outcome !== null);
  if (clickEventsIn(events) > MOST_CLICK_EVENTS)
    refuse({ code: 'cannotWrite', format, because: 'clicks' });
  return {
    ...specOf(record),
    layout: board.layout,
    cellSide: USUAL_CELL_SIDE,
    events: events.map((event) => ({ ...event, time: event.time - zero })),
    // A line break or a zero byte in a name would end its field.
    player: origin.kind === 'import' ? origin.player.replace(/[\p{Cc}\u2028\u2029]/gu, ' ') : '',
    date: 'isUndated' in origin ? undefined : record.date + zero,
    time: record.time - zero,
    bv3: countBv3(board).bv3,
    isWon: replay.outcome === 'won',
    placedFlag: replay.placedFlag,
    questionMarks: rules.questionMarks,
    usedQuestionMarks,
    modes: modesOf(record),
  };
}
