<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { isWonWithoutFlags } from '#lib/progress/history.ts';
  import { fastestOf, type Statistics } from '#lib/progress/statistics.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import { terms } from '#lib/text/terms.ts';
  import Figures from '#lib/ui/kit/Figures.svelte';
  import { statisticsText } from './text/statistics.ts';

  const { statistics }: { statistics: Statistics } = $props();
  const { language } = $derived(preferences);
  const t = $derived(statisticsText[language]);

  const figures = $derived.by(() => {
    const seconds = (time: number | null | undefined): string | undefined =>
      typeof time === 'number' ? terms[language].seconds(hundredths(time)) : undefined;
    const flagless = statistics.wins.filter(isWonWithoutFlags);
    const hasStreaks = statistics.winRate !== null;
    return [
      [t.games, statistics.finished],
      [t.streak, hasStreaks ? statistics.streak : undefined],
      [t.longestStreak, hasStreaks ? statistics.longestStreak : undefined],
      [t.medianTime, seconds(statistics.medianTime)],
      [t.bestWithoutFlags, seconds(fastestOf(flagless)?.time)],
      [t.winsWithoutFlags, flagless.length || undefined],
    ];
  });
</script>

<div class="card"><Figures {figures} testid="totals" /></div>

<style>
  div :global(.figures) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
    align-items: start;
    gap: var(--space-m);
  }

  @media (max-width: 559px) {
    div :global(.figures) {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
