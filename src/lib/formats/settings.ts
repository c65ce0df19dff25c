import { GRADES, type Grade } from '#lib/core/grade.ts';
import { RULE_SETS, type RuleSet } from '#lib/core/rules.ts';
import { MAX_SIDE, mostMines, PRESETS, type Spec } from '#lib/core/spec.ts';
import { isWhole } from './checks.ts';

export const SETTINGS_VERSION = 1;

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

export const THEMES = ['light', 'dark', 'classic', 'contrast'] as const;
export type Theme = (typeof THEMES)[number];

export const HOLD_MS = { least: 150, most: 800 } as const;

export interface Settings {
  readonly language: Language | 'system';
  readonly theme: Theme | 'system';
  readonly board: Spec;
  readonly ruleSet: RuleSet;
  readonly noGuess: boolean;
  /** The hardest proof that a no-guess board may need. */
  readonly cap: Grade;
  readonly opening: boolean;
  readonly questionMarks: boolean;
  readonly leftChords: boolean;
  readonly sound: boolean;
  readonly tapFlags: boolean;
  readonly holdMs: number;
  readonly digKey: string;
  readonly flagKey: string;
  readonly keysAtPointer: boolean;
  readonly lessonsDone: readonly string[];
}

export const DEFAULT_SETTINGS: Settings = {
  language: 'system',
  theme: 'system',
  board: PRESETS.tuanzi,
  ruleSet: 'classic',
  noGuess: false,
  cap: 'count',
  opening: false,
  questionMarks: false,
  leftChords: true,
  sound: false,
  tapFlags: false,
  holdMs: 300,
  digKey: ' ',
  flagKey: 'f',
  keysAtPointer: false,
  lessonsDone: [],
};

/** Keys with a fixed job, which dig and flag cannot take. */
const RESERVED_KEYS = 'nphatj?+=-0';

export const isBindableKey = (key: unknown): boolean =>
  typeof key === 'string' && /^[^A-Z]$/.test(key) && !RESERVED_KEYS.includes(key);

type Check = (value: unknown) => boolean;

const isBoolean: Check = (value) => typeof value === 'boolean';
const oneOf =
  (...choices: readonly unknown[]): Check =>
  (value) =>
    choices.includes(value);

function isSpec(value: unknown): boolean {
  const { width, height, mines } = Object(value) as Record<string, unknown>;
  if (!isWhole(width, 1, MAX_SIDE) || !isWhole(height, 1, MAX_SIDE)) return false;
  return isWhole(mines, 0, mostMines({ width, height }, false));
}

const CHECKS: Record<keyof Settings, Check> = {
  language: oneOf('system', ...LANGUAGES),
  theme: oneOf('system', ...THEMES),
  board: isSpec,
  ruleSet: oneOf(...RULE_SETS),
  noGuess: isBoolean,
  cap: oneOf(...GRADES),
  opening: isBoolean,
  questionMarks: isBoolean,
  leftChords: isBoolean,
  sound: isBoolean,
  tapFlags: isBoolean,
  holdMs: (value) => isWhole(value, HOLD_MS.least, HOLD_MS.most),
  digKey: isBindableKey,
  flagKey: isBindableKey,
  keysAtPointer: isBoolean,
  lessonsDone: (value) => Array.isArray(value) && value.every((name) => typeof name === 'string'),
};

/** The settings that `data` holds and that are valid; a bad value drops out alone. */
export function parseSettings(data: unknown): Partial<Settings> {
  const stored = Object(data) as Record<string, unknown>;
  const valid = Object.entries(CHECKS).filter(([name, check]) => check(stored[name]));
  return Object.fromEntries(valid.map(([name]) => [name, stored[name]]));
}

export const makeSettings = (settings: Partial<Settings>): object => ({
  version: SETTINGS_VERSION,
  ...settings,
});
