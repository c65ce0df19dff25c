// One step of an explanation, as facts. It stands alone: `text/coach/reasons.ts` words it, and
// `marks.ts` lights it, without a look at any other step.

/** A number as the reader counts it, at this step. */
export interface Clue {
  readonly cell: number;
  readonly number: number;
  /** Its number, less the flags that count and the mines of earlier steps. */
  readonly need: number;
  /** Its covered neighbours that are not yet settled. */
  readonly open: readonly number[];
}

export interface Pattern {
  /** Also the name of its lesson. */
  readonly name: '1-1' | '1-2' | '1-2-1' | '1-2-2-1';
  /** Whether the numbers spell the name only once their known mines are taken away. */
  readonly isReduced: boolean;
}

interface Basis {
  /** The numbers that it reads. */
  readonly clues: readonly Clue[];
  /** The covered cells that it is about. */
  readonly group: readonly number[];
  /** The cells that it settles. */
  readonly safe: readonly number[];
  readonly mines: readonly number[];
  /** Flags that the reader would count and the step does not. */
  readonly ignoredFlags: readonly number[];
}

/** Two numbers, or two teams of them. The group is the cells that both see. */
export interface Overlap extends Basis {
  readonly kind: 'overlap';
  readonly more: readonly Clue[];
  readonly less: readonly Clue[];
  readonly pattern: Pattern | undefined;
}

/** A step that reads the mine total. The cells found before it are lit, but not explained. */
export interface Count extends Basis {
  readonly kind: 'count';
  /** `usedUp`: the numbers cannot do with fewer than all the mines left. */
  readonly form: 'noneLeft' | 'allMines' | 'usedUp' | 'trial';
  readonly foundMines: readonly number[];
  readonly foundSafe: readonly number[];
  readonly minesLeft: number;
}

export type Reason =
  | (Basis & { readonly kind: 'full' | 'trial' })
  | (Basis & { readonly kind: 'tight'; readonly skipsSafe: boolean })
  | Overlap
  | Count;

export const totalNeed = (clues: readonly Clue[]): number =>
  clues.reduce((sum, { need }) => sum + need, 0);

export const hasKnownMines = (clues: readonly Clue[]): boolean =>
  clues.some(({ need, number }) => need < number);
