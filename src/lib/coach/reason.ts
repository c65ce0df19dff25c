// One step of an explanation, as facts. `text/coach/reasons.ts` words it.

export interface Clue {
  readonly cell: number;
  readonly number: number;
  /** Its number, less the mines already known around it. */
  readonly need: number;
  /** Its neighbours that are not yet known. */
  readonly open: readonly number[];
}

interface Conclusion {
  readonly clues: readonly Clue[];
  readonly safe: readonly number[];
  readonly mines: readonly number[];
}

/** Two numbers, or two teams of them, that see some of the same cells. */
export interface Overlap extends Conclusion {
  readonly kind: 'overlap';
  readonly more: readonly Clue[];
  readonly less: readonly Clue[];
  readonly shared: readonly number[];
}

export type Reason =
  | (Conclusion & { readonly kind: 'full' | 'trial' })
  | (Conclusion & { readonly kind: 'tight'; readonly skipsSafe: boolean })
  | (Conclusion & {
      readonly kind: 'count';
      readonly found: readonly number[];
      readonly minesLeft: number;
    })
  | Overlap;
