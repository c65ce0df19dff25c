import type { Weakness } from '#lib/coach/advice.ts';

/** What a rated puzzle needs, about in the order of learning. The names are public, as `?theme=`. */
export const PUZZLE_THEMES = [
  'single',
  'chords',
  '1-1',
  '1-2',
  '1-2-1',
  '1-2-2-1',
  'hidden',
  'pair',
  'counting',
  'guessing',
  'three',
] as const;

export type PuzzleTheme = (typeof PUZZLE_THEMES)[number];

/** The difficulty of each theme's plainest puzzle. */
export const THEME_LEVELS: Record<PuzzleTheme, number> = {
  single: 400,
  chords: 450,
  '1-1': 600,
  '1-2': 700,
  '1-2-1': 750,
  '1-2-2-1': 800,
  hidden: 900,
  pair: 1050,
  counting: 1150,
  guessing: 1250,
  three: 1350,
};

/** What mends each weakness: a theme's puzzles, or the player's own mistakes. */
export const DRILLS: Record<Weakness, PuzzleTheme | 'mistakes'> = {
  '1-1': '1-1',
  '1-2': '1-2',
  '1-2-1': '1-2-1',
  '1-2-2-1': '1-2-2-1',
  pair: 'pair',
  set: 'three',
  count: 'counting',
  looking: 'single',
  pointer: 'single',
  empty: 'chords',
  dithering: 'guessing',
  needless: 'mistakes',
  mistake: 'mistakes',
};
