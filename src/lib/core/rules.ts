export interface Rules {
  /** `clear`: open every safe cell. `flags`: place as many flags as mines, all right. */
  readonly win: 'clear' | 'flags';
  /** With `any`, mines are laid when the game is made; otherwise at the first reveal. */
  readonly firstClick: 'any' | 'safe' | 'opening';
  readonly clock: 'firstReveal' | 'atOnce';
  readonly noGuess: boolean;
  readonly questionMarks: boolean;
}

export const RULE_SETS = ['classic', 'tuanzi'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export interface RuleOptions {
  readonly opening?: boolean;
  readonly noGuess?: boolean;
  readonly questionMarks?: boolean;
}

export function makeRules(ruleSet: RuleSet, options: RuleOptions = {}): Rules {
  const { opening = false, noGuess = false, questionMarks = false } = options;
  if (ruleSet === 'tuanzi') {
    return { win: 'flags', firstClick: 'any', clock: 'atOnce', noGuess, questionMarks };
  }
  // A lone number proves nothing, so a no-guess game starts with an opening.
  const firstClick = opening || noGuess ? 'opening' : 'safe';
  return { win: 'clear', firstClick, clock: 'firstReveal', noGuess, questionMarks };
}

export const ruleSetOf = (rules: Rules): RuleSet => (rules.win === 'flags' ? 'tuanzi' : 'classic');

export const startsWithOpening = (rules: Rules): boolean =>
  rules.noGuess || rules.firstClick === 'opening';
