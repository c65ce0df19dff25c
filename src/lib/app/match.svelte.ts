import { untrack } from 'svelte';
import type { Race } from '#lib/formats/race-link.ts';
import type { ListedGame } from '#lib/record/labels.ts';
import { merged, newMatch, otherSideOf, withRound, type Match } from '#lib/record/match.ts';
import { isSameRival } from '#lib/record/origins.ts';
import { isClean, raceOutcome, type Run } from '#lib/record/race.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { endOf, summariseUnfinished } from '#lib/record/summary.ts';
import { entriesOf } from '#lib/training/log.ts';
import { useStoredGames } from './stored-games.svelte.ts';
import { training } from './training.svelte.ts';

export interface MatchView {
  readonly isReady: boolean;
  /** This player's copy, with every round that they know of. */
  readonly current: Match | undefined;
  /** The first try at this race that came to its end. */
  readonly firstTry: ListedGame | undefined;
  /** The link is one that this player sent. */
  readonly isOwnLink: boolean;
  /** The run that the link answers, unless that was between two other people. */
  readonly answered: Run | undefined;
}

const earliest = (games: readonly ListedGame[] = []): ListedGame | undefined =>
  games.toSorted((a, b) => endOf(a) - endOf(b))[0];

/**
 * Keeps what a race's link says of the score, and counts its round once that has been played.
 * Each fact has an id of its own, so it counts once. Call it while a component is set up.
 */
export function useMatch(race: Race, game: GameRecord): MatchView {
  const { run, kind, answered } = race;
  const stored = useStoredGames();
  const { board } = summariseUnfinished(game);
  const round = `race-${board}`;
  const told = race.match && (kind === 'rematch' ? race.match : otherSideOf(race.match));
  const known = $derived(entriesOf(training.log ?? [], 'race'));
  const isReady = $derived(training.log !== undefined && stored.list !== undefined);
  // In a group chat, an answer also reaches the others who took up the challenge.
  const isOnlooker = $derived.by(() => {
    if (!answered || known.some(({ match }) => match === told?.match)) return false;
    const first = earliest(stored.list?.filter((one) => one.board === board));
    return isSameRival(first?.rival, answered);
  });
  const current = $derived.by(() => {
    if (answered && (!isReady || isOnlooker)) return undefined;
    const copy = told ?? known.find(({ id }) => id === round);
    return copy && kind !== 'own' ? merged(known, copy) : undefined;
  });
  const isOwnLink = $derived(kind === 'own' || (!!current && current.side === race.match?.side));
  const firstTry = $derived(
    earliest(
      stored.list?.filter(
        ({ rival, result }) => run && result !== 'unfinished' && isSameRival(rival, run),
      ),
    ),
  );

  const keep = (copy: Match, id: string): void =>
    training.add({ kind: 'race', ...copy, wins: [...copy.wins] }, id);

  function settle(): void {
    if (told && current) keep(current, `race-${told.match}-${told.wins.join('-')}`);
    if (!run || !firstTry || answered || isOwnLink) return;
    const { result, time, hinted, isRepeat } = firstTry;
    const counts = isClean(run) && !hinted && !isRepeat;
    const standing = counts ? raceOutcome({ won: result === 'won', time }, run) : 'drawn';
    keep(withRound(current ?? newMatch(), standing), round);
  }

  $effect(() => void untrack(() => training.load()));
  $effect(() => {
    void firstTry;
    if (isReady) untrack(settle);
  });
  return {
    get isReady() {
      return isReady;
    },
    get current() {
      return current;
    },
    get firstTry() {
      return firstTry;
    },
    get isOwnLink() {
      return isOwnLink;
    },
    get answered() {
      return isReady && !isOnlooker ? answered : undefined;
    },
  };
}
