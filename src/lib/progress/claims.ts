// An imported game is someone's old game until the player says that the name in it is theirs.
import type { Summary } from '#lib/record/summary.ts';

export interface ImportedName {
  readonly name: string;
  readonly games: number;
  readonly isClaimed: boolean;
}

export const isClaimed = ({ player }: Summary, names: readonly string[]): boolean =>
  player !== undefined && names.includes(player);

/** Only the player's own game is spoken of as "you". */
export type Whose = 'own' | 'other';

/** A game that is not stored came in a link or a shared file, whoever it names. */
export const whoseGame = (game: Summary, isStored: boolean, names: readonly string[]): Whose =>
  isStored && (game.origin !== 'import' || isClaimed(game, names)) ? 'own' : 'other';

/** The name with the most games first. One player often has several. */
export function importedNames(
  games: readonly Summary[],
  claimed: readonly string[],
): ImportedName[] {
  const counts = new Map<string, number>();
  for (const { player } of games) {
    if (player !== undefined) counts.set(player, (counts.get(player) ?? 0) + 1);
  }
  return [...counts]
    .map(([name, count]) => ({ name, games: count, isClaimed: claimed.includes(name) }))
    .sort((a, b) => b.games - a.games || a.name.localeCompare(b.name));
}
