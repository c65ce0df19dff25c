// What happened in a game, for results, lists, filters and exports to say in the same words.
import { ORIGINS } from './origins.ts';
import { endOf, type Summary } from './summary.ts';

export const LABELS = ['hinted', 'known', 'practice', 'daily', 'challenge', 'import'] as const;
export type Label = (typeof LABELS)[number];

export interface Labelled extends Pick<Summary, 'origin' | 'hinted'> {
  /** A daily board or challenge that had been tried before. */
  readonly isRepeat?: boolean;
}

export type ListedGame = Summary & Labelled;

/** None for a game on a fresh board with no help. */
export function labelsOf({ origin, hinted, isRepeat }: Labelled): Label[] {
  if (origin === 'practice' || origin === 'import') return [origin];
  const isShared = origin === 'daily' || origin === 'challenge';
  const isKnown = isShared ? isRepeat : ORIGINS[origin].isKnownBoard;
  return [
    ...(isShared ? [origin] : []),
    ...(isKnown ? (['known'] as const) : []),
    ...(hinted ? (['hinted'] as const) : []),
  ];
}

export const isAssisted = (game: Labelled): boolean =>
  labelsOf(game).some((label) => label === 'hinted' || label === 'known' || label === 'practice');

/** Whether a try is the first shows only among the other games. */
export function withRepeats(games: readonly Summary[]): ListedGame[] {
  const boardOf = ({ day, challenge }: Summary): string | undefined => day ?? challenge;
  const firsts = new Map<string | undefined, Summary>();
  for (const game of games.filter(boardOf).sort((a, b) => endOf(b) - endOf(a))) {
    firsts.set(boardOf(game), game);
  }
  return games.map((game) =>
    (firsts.get(boardOf(game)) ?? game) === game ? game : { ...game, isRepeat: true },
  );
}
