// A race is two runs on one board. A run tells when each share of the board was reached, and so
// says nothing of where anyone clicked.
import type { Board } from '#lib/core/board.ts';
import { cellCount, type Size } from '#lib/core/grid.ts';
import type { Rules } from '#lib/core/rules.ts';
import { countBv3, seenBv3 } from './metrics.ts';
import type { Rival } from './origins.ts';
import type { GameRecord } from './record.ts';
import { startReplay } from './replay.ts';

export interface Run extends Rival {
  /** The time at each of the board's `marksOn` equal shares, as far as the run got. */
  readonly pace: readonly number[];
}

export type RaceOutcome = 'won' | 'lost' | 'drawn';
type Result = Pick<Rival, 'won' | 'time' | 'caveats' | 'usedFlagChords'>;

/** Progress is counted afresh at each move, which a larger board would make slow. */
export const MOST_RACE_CELLS = 2500;
/** A run's time is cut into this many parts, and its pace is told in them. */
export const PACE_PARTS = 200;
const ALMOST = 0.99;

export const marksOn = (size: Size): number => (cellCount(size) < 256 ? 20 : 50);

/** Only from what the player sees, so that a bar gives nothing away. A win alone makes it 1. */
export function progressOf(board: Board, rules: Rules, isWon: boolean): number {
  if (isWon) return 1;
  const cleared = seenBv3(board) / (countBv3(board).bv3 || 1);
  const flagged = rules.win === 'flags' ? board.flags / (board.mines || 1) : 0;
  return Math.min(ALMOST, Math.max(cleared, flagged));
}

const marksAt = (progress: number, marks: number): number => Math.floor(progress * marks + 1e-9);

export const timeOfPart = (part: number, time: number): number =>
  Math.round((part * time) / PACE_PARTS);

export const partOfTime = (at: number, time: number): number =>
  time > 0 ? Math.round((at * PACE_PARTS) / time) : 0;

/** Timed from the first move, as the clock of whoever races it will be, under any rules. */
export function runOf(record: GameRecord, result: Rival): Run {
  const { log, rules } = record;
  const first = log.find(({ type }) => type === 'reveal' || type === 'flag');
  const zero = rules.clock === 'atOnce' ? (first?.time ?? 0) : 0;
  const time = record.time - zero;
  const replay = startReplay(record);
  const pace: number[] = [];
  for (const entry of log) {
    replay.apply(entry);
    if (replay.outcome ? replay.outcome === 'lost' : replay.lastMove !== entry) continue;
    const progress = progressOf(replay.board, rules, replay.outcome === 'won');
    const at = timeOfPart(partOfTime(entry.time - zero, time), time);
    while (pace.length < marksAt(progress, marksOn(record))) pace.push(at);
  }
  return { ...result, time, pace };
}

/** A game finished in practice was lost first, so its time is none to beat. */
export const hasTimeToBeat = ({ won, caveats = [] }: Result): boolean =>
  won && !caveats.includes('practice');

/** Quick flags are a rule of the board, which both sides have. */
export const isClean = ({ caveats = [], usedFlagChords }: Result): boolean =>
  caveats.every((caveat) => caveat === 'hints' && usedFlagChords);

/** The difference of two times as they are shown, in hundredths. */
export const raceMargin = (mine: number, theirs: number): number =>
  (Math.floor(theirs / 10) - Math.floor(mine / 10)) * 10;

export function raceOutcome(mine: Result, theirs: Result): RaceOutcome {
  const [iCleared, theyCleared] = [mine, theirs].map(hasTimeToBeat);
  const lead =
    iCleared && theyCleared ? raceMargin(mine.time, theirs.time) : +iCleared - +theyCleared;
  return lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn';
}

export const ghostProgress = ({ pace }: Run, marks: number, time: number): number =>
  pace.filter((at) => at <= time).length / marks;

/** How long until the ghost gets this far; below zero, how long ago it got further. */
export function leadOver({ pace }: Run, marks: number, progress: number, time: number): number {
  const reached = marksAt(progress, marks);
  const [here = 0, further = Infinity] = [pace[Math.min(reached, pace.length) - 1], pace[reached]];
  return time < here ? here - time : Math.min(0, further - time);
}

export interface Turn {
  readonly time: number;
  readonly progress: number;
}

/** Where the loser met a mine before the winner was home, or else where the winner took the lead for good. */
export function turnOf(winner: Run, loser: Run, marks: number): Turn {
  if (!loser.won && loser.time <= winner.time)
    return { time: loser.time, progress: loser.pace.length / marks };
  const behind = winner.pace.findLastIndex((at, mark) => at >= loser.pace[mark]);
  const mark = Math.min(behind + 1, marks - 1);
  return { time: winner.pace[mark], progress: (mark + 1) / marks };
}
