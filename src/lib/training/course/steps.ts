// The course, in order. Boards' names are stored in games and in the training log.
import { PRESETS, type Spec } from '#lib/core/spec.ts';
import type { Origin } from '#lib/record/origins.ts';
import type { Idea } from '#lib/solver/ideas.ts';

export interface CourseBoard extends Spec {
  /** The hardest idea that it needs, and how often play must come to a stop without it. */
  readonly idea: Exclude<Idea, 'flagged 1-2'>;
  readonly times: number;
}

/** No two have the same size and mines, so a game's summary tells its step. */
export const BOARDS = {
  first: { width: 6, height: 6, mines: 5, idea: 'single', times: 0 },
  beginner: { ...PRESETS.beginner, idea: 'single', times: 0 },
  '1-1': { width: 8, height: 8, mines: 9, idea: '1-1', times: 1 },
  '1-1-again': { width: 10, height: 10, mines: 14, idea: '1-1', times: 3 },
  '1-2': { width: 9, height: 9, mines: 12, idea: '1-2', times: 1 },
  walls: { width: 12, height: 12, mines: 22, idea: '1-2', times: 2 },
  hidden: { width: 12, height: 14, mines: 27, idea: 'hidden', times: 2 },
  intermediate: { ...PRESETS.intermediate, idea: 'pair', times: 1 },
  three: { width: 16, height: 16, mines: 44, idea: 'three', times: 1 },
  counting: { width: 20, height: 16, mines: 58, idea: 'counting', times: 1 },
  large: { width: 24, height: 16, mines: 75, idea: 'three', times: 1 },
  expert: { ...PRESETS.expert, idea: 'counting', times: 1 },
} as const satisfies Record<string, CourseBoard>;

export type BoardName = keyof typeof BOARDS;

/** To win it without a hint ends the course. */
export const LAST_BOARD: BoardName = 'expert';

const isBoardName = (name: string): name is BoardName => Object.hasOwn(BOARDS, name);

/** The step that a game belongs to, if this version has it. */
export const courseBoardOf = (origin: Origin): BoardName | undefined =>
  origin.kind === 'course' && isBoardName(origin.step) ? origin.step : undefined;

export type CourseStep =
  | { readonly kind: 'lesson'; readonly name: Lesson }
  | { readonly kind: 'board'; readonly name: BoardName };

const lesson = (name: Lesson): CourseStep => ({ kind: 'lesson', name });
const board = (name: BoardName): CourseStep => ({ kind: 'board', name });

export const STAGES = [
  {
    name: 'basics',
    steps: [
      lesson('numbers'),
      lesson('flags'),
      board('first'),
      lesson('chords'),
      board('beginner'),
    ],
  },
  { name: 'ones', steps: [lesson('1-1'), board('1-1'), board('1-1-again')] },
  {
    name: 'walls',
    steps: [lesson('1-2'), board('1-2'), lesson('1-2-1'), lesson('1-2-2-1'), board('walls')],
  },
  {
    name: 'pairs',
    steps: [lesson('hidden'), board('hidden'), lesson('pair'), board('intermediate')],
  },
  { name: 'deep', steps: [lesson('three'), board('three'), lesson('counting'), board('counting')] },
  { name: 'expert', steps: [lesson('guessing'), board('large'), board('expert')] },
] as const;

export type StageName = (typeof STAGES)[number]['name'];

export const STEPS: readonly CourseStep[] = STAGES.flatMap(({ steps }) => steps);

export const isSameStep = (a: CourseStep, b: CourseStep | undefined): boolean =>
  a.kind === b?.kind && a.name === b.name;

export const LESSONS = [
  'numbers',
  'flags',
  'chords',
  '1-1',
  '1-2',
  '1-2-1',
  '1-2-2-1',
  'hidden',
  'pair',
  'three',
  'counting',
  'guessing',
] as const;

export type Lesson = (typeof LESSONS)[number];
