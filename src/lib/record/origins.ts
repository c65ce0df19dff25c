/** Why a result is not simply the sender's own, at a first try and without help. */
export const CAVEATS = ['practice', 'hints', 'known', 'forgiven', 'imported', 'forwarded'] as const;
export type Caveat = (typeof CAVEATS)[number];

/** The result that the sender of a challenge had. */
export interface Rival {
  readonly won: boolean;
  readonly time: number;
  readonly bv3: number;
  readonly solvedBv3: number;
  readonly clicks: number;
  readonly caveats?: readonly Caveat[];
  /** The `hints` were another program's cheat mode. A caveat of its own would stop older releases. */
  readonly isCheat?: true;
  /** The `hints` were only flags that numbers placed. */
  readonly usedFlagChords?: true;
}

export const isSameRival = (a: Rival | undefined, b: Rival): boolean =>
  (['won', 'time', 'bv3', 'solvedBv3', 'clicks'] as const).every((key) => a?.[key] === b[key]);

/** What an imported file says of its own game. Replaying it decides. */
export interface Claims {
  readonly time?: number;
  readonly bv3?: number;
  readonly clicks?: number;
  readonly won?: boolean;
}

/** The help that an imported file owns up to. In a `saved` game no guess could lose. */
export const AIDS = ['cheat', 'hinted', 'known', 'saved'] as const;
export type Aid = (typeof AIDS)[number];

/** Where a game's layout came from. Only `random` could not be known beforehand. */
export type Origin =
  | { readonly kind: 'random' | 'layout' | 'retry' | 'practice' }
  | { readonly kind: 'course'; readonly step: string }
  | { readonly kind: 'seed'; readonly seed: string }
  /** `isLate`: it was played after the board's own day; see `days.ts`. */
  | { readonly kind: 'daily'; readonly day: string; readonly isLate?: true }
  | {
      readonly kind: 'import';
      readonly format: string;
      readonly player: string;
      readonly claims: Claims;
      /** Missing where an older release read the file, which is then read again. */
      readonly aids?: readonly Aid[];
      /** The file does not say when it was played, so the record's date only puts it in order. */
      readonly isUndated?: true;
    }
  | { readonly kind: 'challenge'; readonly rival: Rival };

export const aidsOf = (origin: Origin): readonly Aid[] =>
  (origin.kind === 'import' && origin.aids) || [];

export interface OriginTraits {
  /** Nobody could have known the layout, so a clean win can be a best time. */
  readonly setsBest: boolean;
  /** Practice repeats a game that is already counted, and an import is someone's old game. */
  readonly countsInStatistics: boolean;
  /** Its result is a best time or is shown to others, so the replay stays hidden until it ends. */
  readonly hidesUnfinished: boolean;
  /** The mines were laid around the player's first click, where the rules keep that safe. */
  readonly isDealtForPlayer: boolean;
  /** The layout could be known beforehand. An import says so in its `aids`. */
  readonly isKnownBoard: boolean;
  readonly canContinue: boolean;
  readonly canUndo: boolean;
}

const [yes, no] = [true, false];

/** What each origin of a game counts for. */
// prettier-ignore
export const ORIGINS: Record<Origin['kind'], OriginTraits> = {
  random:    { setsBest: yes, countsInStatistics: yes, hidesUnfinished: yes, isDealtForPlayer: yes, isKnownBoard: no,  canContinue: yes, canUndo: no },
  course:    { setsBest: no,  countsInStatistics: yes, hidesUnfinished: yes, isDealtForPlayer: no,  isKnownBoard: no,  canContinue: yes, canUndo: no },
  seed:      { setsBest: no,  countsInStatistics: yes, hidesUnfinished: no,  isDealtForPlayer: yes, isKnownBoard: yes, canContinue: yes, canUndo: no },
  layout:    { setsBest: no,  countsInStatistics: yes, hidesUnfinished: no,  isDealtForPlayer: no,  isKnownBoard: yes, canContinue: yes, canUndo: no },
  retry:     { setsBest: no,  countsInStatistics: yes, hidesUnfinished: no,  isDealtForPlayer: no,  isKnownBoard: yes, canContinue: yes, canUndo: no },
  practice:  { setsBest: no,  countsInStatistics: no,  hidesUnfinished: no,  isDealtForPlayer: no,  isKnownBoard: yes, canContinue: yes, canUndo: yes },
  daily:     { setsBest: no,  countsInStatistics: yes, hidesUnfinished: yes, isDealtForPlayer: no,  isKnownBoard: yes, canContinue: yes, canUndo: no },
  challenge: { setsBest: no,  countsInStatistics: yes, hidesUnfinished: yes, isDealtForPlayer: no,  isKnownBoard: yes, canContinue: yes, canUndo: no },
  import:    { setsBest: no,  countsInStatistics: no,  hidesUnfinished: no,  isDealtForPlayer: yes, isKnownBoard: no,  canContinue: no,  canUndo: no },
};
