import { cellCount, type Size } from './grid.ts';

/** Where luck is taken out of an ordinary board; `coach/referee.ts` says how. */
export const FAIR_MODES = ['forgiven', 'strict'] as const;
export type FairMode = (typeof FAIR_MODES)[number];

export const GUESS_MODES = ['ordinary', ...FAIR_MODES] as const;
export type GuessMode = (typeof GUESS_MODES)[number];

/** Past this many cells, a click would wait noticeably for the solver. */
export const MOST_FAIR_CELLS = 40_000;

export const takesFairModes = (size: Size): boolean => cellCount(size) <= MOST_FAIR_CELLS;

export interface Rules {
  /** `clear`: open every safe cell. `flags`: place as many flags as mines, all right. */
  readonly win: 'clear' | 'flags';
  /** With `any`, mines are laid when the game is made; otherwise at the first reveal. */
  readonly firstClick: 'any' | 'safe' | 'opening';
  readonly clock: 'firstReveal' | 'atOnce';
  readonly noGuess: boolean;
  readonly guesses?: FairMode;
  readonly questionMarks: boolean;
  /** A chord on a number whose closed neighbours must all be mines flags them. */
  readonly flagChords?: true;
}

export const RULE_SETS = ['classic', 'tuanzi'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export interface RuleOptions {
  readonly opening?: boolean;
  readonly noGuess?: boolean;
  readonly guesses?: GuessMode;
  readonly questionMarks?: boolean;
  readonly flagChords?: boolean;
}

export function makeRules(ruleSet: RuleSet, options: RuleOptions = {}): Rules {
  const { opening = false, noGuess = false, guesses = 'ordinary', questionMarks = false } = options;
  const shared = {
    noGuess,
    ...(!noGuess && guesses !== 'ordinary' && { guesses }),
    questionMarks,
    ...(options.flagChords && { flagChords: true as const }),
  };
  if (ruleSet === 'tuanzi') return { win: 'flags', firstClick: 'any', clock: 'atOnce', ...shared };
  // A lone number proves nothing, so a no-guess game starts with an opening.
  const firstClick = opening || noGuess ? 'opening' : 'safe';
  return { win: 'clear', firstClick, clock: 'firstReveal', ...shared };
}

export const ruleSetOf = (rules: Rules): RuleSet => (rules.win === 'flags' ? 'tuanzi' : 'classic');

export const startsWithOpening = (rules: Rules): boolean =>
  rules.noGuess || rules.firstClick === 'opening';

/** Kinds of proof, simplest first: one number, two, a set of them, or the mine count as well. */
export const PROOF_GRADES = ['single', 'pair', 'set', 'count'] as const;
export type ProofGrade = (typeof PROOF_GRADES)[number];
