// What happened in a game, for results, lists, filters and exports to say in the same words.
import { AIDS, ORIGINS } from './origins.ts';
import { endOf, type Summary } from './summary.ts';

export const LABELS = [
  'hinted',
  'known',
  'practice',
  'daily',
  'challenge',
  'course',
  'import',
  'cheat',
  'saved',
] as const;
export type Label = (typeof LABELS)[number];

export interface Labelled extends Pick<Summary, 'origin' | 'hinted' | 'aids'> {
  /** A daily board or challenge whose mines the player had met before. */
  readonly isRepeat?: boolean;
}

export type ListedGame = Summary & Labelled;

/** Others play the same board, so a first try at it counts as unaided. */
export const isSharedBoard = (origin: Summary['origin']): origin is 'daily' | 'challenge' =>
  origin === 'daily' || origin === 'challenge';

/** None for a game on a fresh board with no help. */
export function labelsOf({ origin, hinted, isRepeat, aids = [] }: Labelled): Label[] {
  if (origin === 'practice' || origin === 'import') return [origin, ...aids];
  const isShared = isSharedBoard(origin);
  const isKnown = isShared ? isRepeat : ORIGINS[origin].isKnownBoard;
  return [
    ...(isShared ? [origin] : []),
    ...(origin === 'course' ? [origin] : []),
    ...(isKnown ? (['known'] as const) : []),
    ...(hinted ? (['hinted'] as const) : []),
  ];
}

export const isAssisted = (game: Labelled): boolean =>
  labelsOf(game).some((label) => label === 'practice' || AIDS.some((aid) => aid === label));

/** Whether a try is the first shows only among the other games. */
export function withRepeats(games: readonly Summary[]): ListedGame[] {
  const isShared = ({ origin }: Summary): boolean => isSharedBoard(origin);
  const firstEnds = new Map(games.filter(isShared).map((game) => [game.board, endOf(game)]));
  for (const game of games) {
    if (endOf(game) < (firstEnds.get(game.board) ?? -Infinity))
      firstEnds.set(game.board, endOf(game));
  }
  const isRepeat = (game: Summary): boolean =>
    isShared(game) && game.board !== undefined && firstEnds.get(game.board) !== endOf(game);
  return games.map((game) => (isRepeat(game) ? { ...game, isRepeat: true } : game));
}
