import { onMount } from 'svelte';
import { on } from 'svelte/events';
import { currentTime } from '#lib/platform/today.ts';
import { largestWin } from '#lib/progress/own-games.ts';
import type { ListedGame } from '#lib/record/labels.ts';
import { nextStep } from '#lib/training/course/progress.ts';
import type { Agenda } from '#lib/training/recommend.ts';
import { cardsOf, dueCards } from '#lib/training/schedule.ts';
import { useMistakes, type MistakeSearch } from './mistakes.svelte.ts';
import { preferences } from './preferences.svelte.ts';
import { training } from './training.svelte.ts';

/**
 * What the player has to do, kept up to date. The mistakes of the `wanted` game are searched for
 * too. Call it while a component is set up.
 */
export function useAgenda(
  games: () => readonly ListedGame[] | undefined,
  wanted: () => string | undefined = () => undefined,
): Agenda & { readonly search: MistakeSearch } {
  const { claimedNames } = $derived(preferences.settings);
  const log = $derived(training.log ?? []);
  const cards = $derived(cardsOf(log, claimedNames));
  const due = $derived(dueCards(cards, log, currentTime()).length);
  const won = $derived(largestWin(games() ?? [], claimedNames));

  onMount(() => {
    void training.load();
    return on(window, 'focus', () => void training.load());
  });

  return {
    search: useMistakes(games, wanted),
    get log() {
      return log;
    },
    get due() {
      return due;
    },
    get step() {
      return nextStep(log, won);
    },
  };
}
