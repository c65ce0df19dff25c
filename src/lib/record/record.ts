import { MOVE_TYPES, type MoveType } from '#lib/core/board.ts';
import type { Layout } from '#lib/core/layout.ts';
import { type ProofGrade, ruleSetOf, type Rules, type FairMode } from '#lib/core/rules.ts';
import type { Spec } from '#lib/core/spec.ts';
import { OTHER_GRID_VERSION, RECORD_MIGRATIONS } from './migrations.ts';
import { ORIGINS, type Origin } from './origins.ts';

export const RECORD_VERSION = RECORD_MIGRATIONS.length + 1;

export const versionFor = ({ grid }: Spec): number => (grid ? OTHER_GRID_VERSION : RECORD_VERSION);

/**
 * Each stands just before the move that it tells of. Mines moved to spare a `forgiven` move. A
 * `punished` one met a mine, moved there if need be. An `unjudged` one was played as the mines lay.
 */
export const RULING_NOTES = ['forgiven', 'punished', 'unjudged'] as const;
export type RulingNote = (typeof RULING_NOTES)[number];

/** `marks` switches question marks on or off in mid-game, as some desktop programs allow. */
export const NOTE_TYPES = ['pause', 'hint', 'odds', 'undo', 'marks', ...RULING_NOTES] as const;

/** Times are whole milliseconds on the game's clock, which stands while paused. */
export interface TimedMove {
  readonly type: MoveType;
  readonly cell: number;
  readonly time: number;
}

export interface TimedNote {
  readonly type: (typeof NOTE_TYPES)[number];
  readonly time: number;
  /**
   * On a `hint` that nobody asked for: a number placed the flags that follow. Releases without
   * `flagChords` drop that rule and this field, and so see a hinted game, which sets no best time.
   */
  readonly isFlagChord?: true;
}

export type LogEntry = TimedMove | TimedNote;

/** All that is kept of a game. Everything else is derived by replaying it. */
export interface GameRecord extends Spec {
  readonly version: number;
  readonly id: string;
  /** When it was played, in milliseconds since 1970: its last move, less the clock at that move. */
  readonly date: number;
  readonly rules: Rules;
  /**
   * The mines, as `makeMineText` writes them; null until they are laid. Where they moved in play,
   * this is where they ended, which fits all that was ever shown.
   */
  readonly layout: string | null;
  /** The marked starting cell, where one is known. */
  readonly start: number | null;
  /** The hardest proof that a no-guess board needs. */
  readonly grade?: ProofGrade;
  readonly origin: Origin;
  /** The query or fragment of the link that began the game, so that a reload can tell it is the same one. */
  readonly link?: string;
  /** Append-only: wasted clicks and undone moves stay. */
  readonly log: readonly LogEntry[];
  /** The clock when the game ended or was last saved. */
  readonly time: number;
  /** The pointer's path; see `trace.ts`. */
  readonly trace?: readonly number[];
  /** An imported game's file, in base64. */
  readonly original?: string;
}

export const isMove = (entry: LogEntry): entry is TimedMove =>
  (MOVE_TYPES as readonly string[]).includes(entry.type);

export const isFlagChord = (entry: LogEntry): boolean => 'isFlagChord' in entry;

export const isHinted = (log: readonly LogEntry[]): boolean =>
  log.some((entry) => ['hint', 'odds', 'undo'].includes(entry.type) && !isFlagChord(entry));

export const canSetBest = ({ origin, log }: Pick<GameRecord, 'origin' | 'log'>): boolean =>
  ORIGINS[origin.kind].setsBest && !isHinted(log);

export const boardKey = ({ width, height, mines, grid }: Spec): string =>
  `${width}x${height}/${mines}${grid ?? ''}`;

/** Games compete for a best time only within one category. */
export const categoryOf = (spec: Spec, rules: Rules): string =>
  `${boardKey(spec)} ${ruleSetOf(rules)} ${rules.firstClick}` +
  (rules.noGuess ? ' noguess' : '') +
  (rules.guesses ? ` ${rules.guesses}` : '') +
  (rules.flagChords ? ' flagchords' : '');

/** What a game is made from. */
export interface Setup extends Spec {
  readonly rules: Rules;
  readonly origin: Origin;
  /** A given layout, which is never altered. */
  readonly layout?: Layout;
  readonly start?: number;
  readonly link?: string;
  /** The hardest proof that a no-guess deal may need, and that a given no-guess layout does. */
  readonly cap?: ProofGrade;
  readonly grade?: ProofGrade;
}

/** A given layout is never altered, so on one the mode waits for the next fresh board. */
export const fairModeOf = ({
  rules,
  origin,
}: Pick<GameRecord, 'rules' | 'origin'>): FairMode | undefined =>
  ORIGINS[origin.kind].isDealtForPlayer ? rules.guesses : undefined;

export const mayMoveMines = ({ type }: LogEntry): boolean =>
  type === 'forgiven' || type === 'punished';

export const countRulings = (log: readonly LogEntry[], note: RulingNote): number =>
  log.filter(({ type }) => type === note).length;

/** A fresh id or seed. `crypto.randomUUID` is missing on plain HTTP, where the game must run too. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
