// Training is a log of facts that only grows, so two copies merge by the union of their ids.
// Ratings, schedules and the course's ticks are all worked out from it.
import * as v from 'valibot';
import type { StoredEntry } from '#lib/formats/backup.ts';
import { PUZZLE_THEMES } from './puzzles/themes.ts';
import { SPRINT_FOCUSES } from './sprints/link.ts';
import { whole } from '#lib/formats/checks.ts';

export const TRAINING_VERSION = 1;

const THEME = v.picklist(PUZZLE_THEMES);
/** `time` is in milliseconds a move. */
const RESULT = { isRight: v.boolean(), time: whole(0) };

const MISTAKE = v.object({
  cause: v.picklist(['lost', 'needless', 'slow']),
  theme: THEME,
  /** As in a link, so that it outlives its game. */
  puzzle: v.string(),
});

const FACT = v.variant('kind', [
  v.object({ kind: v.literal('answer'), theme: THEME, difficulty: whole(0), ...RESULT }),
  // A puzzle that was answered through its link, by its code.
  v.object({ kind: v.literal('seen'), puzzle: v.string() }),
  v.object({ kind: v.literal('rush'), score: whole(0) }),
  // One sprint that was cleared. `time` is in milliseconds, with what its mistakes cost.
  v.object({
    kind: v.literal('sprint'),
    focus: v.picklist(SPRINT_FOCUSES),
    width: whole(1),
    height: whole(1),
    mines: whole(0),
    time: whole(0),
    mistakes: whole(0),
  }),
  // The time to beat on a kind of game, in milliseconds. Zero takes it away.
  v.object({ kind: v.literal('goal'), board: v.string(), time: whole(0) }),
  // A game that has been searched for mistakes, also where it had none.
  v.object({
    kind: v.literal('game'),
    player: v.optional(v.string()),
    mistakes: v.array(MISTAKE),
  }),
  v.object({ kind: v.literal('repeat'), card: v.string(), ...RESULT }),
  // An unaided answer in a lesson, and a board of the course that was won.
  v.object({ kind: v.literal('lesson'), lesson: v.string() }),
  v.object({ kind: v.literal('board'), board: v.string() }),
  // What was known of a match with a friend; see `record/match.ts`.
  v.object({
    kind: v.literal('race'),
    match: whole(0),
    side: whole(0, 1),
    wins: v.pipe(v.array(whole(0)), v.length(4)),
  }),
]);

const STAMP = v.object({
  version: v.literal(TRAINING_VERSION),
  id: v.string(),
  date: whole(0, 8e15),
});

export type Mistake = v.InferOutput<typeof MISTAKE>;
export type TrainingFact = v.InferOutput<typeof FACT>;
export type TrainingEntry = TrainingFact & v.InferOutput<typeof STAMP>;
export type EntryOf<Kind extends TrainingFact['kind']> = Extract<TrainingEntry, { kind: Kind }>;

/** The entries that this version can read, each once, oldest first. */
export const parseTraining = (stored: readonly StoredEntry[]): TrainingEntry[] =>
  [...new Map(stored.map((entry) => [entry.id, entry])).values()]
    .filter((entry): entry is TrainingEntry => v.is(STAMP, entry) && v.is(FACT, entry))
    .sort((a, b) => a.date - b.date || (a.id < b.id ? -1 : 1));

export const entriesOf = <Kind extends TrainingFact['kind']>(
  log: readonly TrainingEntry[],
  kind: Kind,
): EntryOf<Kind>[] => log.filter((entry): entry is EntryOf<Kind> => entry.kind === kind);
