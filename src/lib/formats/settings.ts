import * as v from 'valibot';
import {
  PROOF_GRADES,
  type ProofGrade,
  GUESS_MODES,
  RULE_SETS,
  type GuessMode,
  type RuleSet,
} from '#lib/core/rules.ts';
import { isTooSmall, MAX_SIDE, mostMines, PRESETS, type Spec } from '#lib/core/spec.ts';
import { OTHER_GRID, whole } from './checks.ts';

export const SETTINGS_VERSION = 1;

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

export const THEMES = ['light', 'dark', 'black', 'classic', 'contrast'] as const;
export type Theme = (typeof THEMES)[number];

export const HOLD_MS = { least: 150, most: 800 } as const;

export const CELL_SIZES = { least: 16, most: 64 } as const;

export interface Settings {
  readonly language: Language | 'system';
  readonly theme: Theme | 'system';
  readonly board: Spec;
  readonly ruleSet: RuleSet;
  readonly noGuess: boolean;
  readonly guesses: GuessMode;
  /** The hardest proof that a no-guess board may need. */
  readonly cap: ProofGrade;
  /** Until it is chosen, links deal a safe first click and the player's own games an opening. */
  readonly opening: boolean | undefined;
  readonly questionMarks: boolean;
  readonly flagChords: boolean;
  readonly dimsFinished: boolean;
  readonly leftChords: boolean;
  readonly sound: boolean;
  readonly tapFlags: boolean;
  readonly holdMs: number;
  readonly digKey: string;
  readonly flagKey: string;
  readonly keysAtPointer: boolean;
  /** Written only by older versions. Training takes it into its log. */
  readonly lessonsDone: readonly string[];
  /** Marks finished numbers and those with too many flags, on the course's boards. */
  readonly courseAids: boolean;
  /** The names in imported games that the player says are their own. */
  readonly claimedNames: readonly string[];
  /** When each name was last claimed or withdrawn. */
  readonly claimDates: readonly (readonly [name: string, date: number])[];
  /** In CSS pixels, or 0 to fit the board to the screen. */
  readonly cellSize: number;
  readonly plainFlag: boolean;
  readonly animates: boolean;
  readonly livePanel: boolean;
  readonly restartsOnLoss: boolean;
  /** Shows the Dig/Flag switch where there is no touch screen too. */
  readonly mouseSwitch: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  language: 'system',
  theme: 'system',
  board: PRESETS.tuanzi,
  ruleSet: 'classic',
  noGuess: false,
  guesses: 'ordinary',
  cap: 'count',
  opening: undefined,
  questionMarks: false,
  flagChords: false,
  dimsFinished: false,
  leftChords: true,
  sound: false,
  tapFlags: false,
  holdMs: 300,
  digKey: ' ',
  flagKey: 'f',
  keysAtPointer: false,
  lessonsDone: [],
  courseAids: true,
  claimedNames: [],
  claimDates: [],
  cellSize: 0,
  plainFlag: false,
  animates: true,
  livePanel: false,
  restartsOnLoss: false,
  mouseSwitch: false,
};

/** A speed player's setup, as the desktop programs have it. */
export const DESKTOP_CLASSIC = {
  theme: 'classic',
  cellSize: 24,
  plainFlag: true,
  animates: false,
  livePanel: true,
  restartsOnLoss: true,
  opening: false,
  questionMarks: false,
} as const satisfies Partial<Settings>;

/** Keys with a fixed job, which dig and flag cannot take. */
const RESERVED_KEYS = 'nphatj?+=-0';

export const isBindableKey = (key: unknown): boolean =>
  typeof key === 'string' && /^[^A-Z]$/.test(key) && !RESERVED_KEYS.includes(key);

const SPEC = v.pipe(
  v.object({
    width: whole(1, MAX_SIDE),
    height: whole(1, MAX_SIDE),
    mines: whole(0),
    grid: OTHER_GRID,
  }),
  v.check((spec) => !isTooSmall(spec) && spec.mines <= mostMines(spec, false)),
);
const KEY = v.custom<string>(isBindableKey);

const FIELDS: { [Name in keyof Settings]: v.GenericSchema<unknown, Settings[Name]> } = {
  language: v.picklist(['system', ...LANGUAGES]),
  theme: v.picklist(['system', ...THEMES]),
  board: SPEC,
  ruleSet: v.picklist(RULE_SETS),
  noGuess: v.boolean(),
  guesses: v.picklist(GUESS_MODES),
  cap: v.picklist(PROOF_GRADES),
  opening: v.boolean(),
  questionMarks: v.boolean(),
  flagChords: v.boolean(),
  dimsFinished: v.boolean(),
  leftChords: v.boolean(),
  sound: v.boolean(),
  tapFlags: v.boolean(),
  holdMs: whole(HOLD_MS.least, HOLD_MS.most),
  digKey: KEY,
  flagKey: KEY,
  keysAtPointer: v.boolean(),
  lessonsDone: v.array(v.string()),
  courseAids: v.boolean(),
  claimedNames: v.array(v.string()),
  claimDates: v.array(v.tuple([v.string(), whole(0)])),
  cellSize: v.union([v.literal(0), whole(CELL_SIZES.least, CELL_SIZES.most)]),
  plainFlag: v.boolean(),
  animates: v.boolean(),
  livePanel: v.boolean(),
  restartsOnLoss: v.boolean(),
  mouseSwitch: v.boolean(),
};

/** The settings that `data` holds and that are valid; a bad value drops out alone. */
export function parseSettings(data: unknown): Partial<Settings> {
  const stored = Object(data) as Record<string, unknown>;
  const valid = Object.entries(FIELDS).filter(([name, schema]) => v.is(schema, stored[name]));
  return Object.fromEntries(valid.map(([name]) => [name, stored[name]]));
}

export const makeSettings = (settings: Partial<Settings>): object => ({
  version: SETTINGS_VERSION,
  ...settings,
});

type Claims = Pick<Settings, 'claimedNames' | 'claimDates'>;

/** Claims `names`, or withdraws them. */
export function withClaims(
  before: Claims,
  names: readonly string[],
  isClaimed: boolean,
  now: number,
): Claims {
  const dates = new Map(before.claimDates);
  // After the last choice, even if the clock has been put back.
  for (const name of names) dates.set(name, Math.max(now, (dates.get(name) ?? 0) + 1));
  const others = before.claimedNames.filter((name) => !names.includes(name));
  return { claimedNames: isClaimed ? [...others, ...names] : others, claimDates: [...dates] };
}

/** Of two choices about a name the later one holds. A claim without a date is the oldest. */
function mergeClaims(...sides: Partial<Claims>[]): Partial<Claims> {
  const choices = sides.flatMap(({ claimedNames = [], claimDates = [] }) => {
    const dates = new Map([...claimedNames.map((name) => [name, 0] as const), ...claimDates]);
    return [...dates].map(([name, date]) => ({
      name,
      date,
      isClaimed: claimedNames.includes(name),
    }));
  });
  const latest = [
    ...new Map(choices.sort((a, b) => a.date - b.date).map((one) => [one.name, one])).values(),
  ];
  const dated = latest.filter(({ date }) => date > 0);
  return {
    ...(latest.length > 0 && {
      claimedNames: latest.filter((one) => one.isClaimed).map(({ name }) => name),
    }),
    ...(dated.length > 0 && { claimDates: dated.map(({ name, date }) => [name, date]) }),
  };
}

/** Choices made here win over a backup's, and lessons done in either stay done. */
export function mergeSettings(
  here: Partial<Settings>,
  backup: Partial<Settings>,
): Partial<Settings> {
  const lessonsDone = [...new Set([...(here.lessonsDone ?? []), ...(backup.lessonsDone ?? [])])];
  return {
    ...backup,
    ...here,
    ...(lessonsDone.length > 0 && { lessonsDone }),
    ...mergeClaims(here, backup),
  };
}
