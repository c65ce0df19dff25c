<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { Weakness } from '#lib/coach/advice.ts';
  import { CAUSES } from '#lib/coach/time-split.ts';
  import { causeOf, recentSpending } from '#lib/progress/habits.ts';
  import type { ReviewedGame } from '#lib/progress/reviewed.ts';
  import { tenths, timeText } from '#lib/text/coach/time.ts';
  import { terms } from '#lib/text/terms.ts';
  import Bars, { type Bar } from '../Bars.svelte';
  import { practiceText } from './text/practice.ts';

  /** Less would read as 0.0 s. */
  const LEAST_SHOWN_MS = 50;

  const { games, weakness }: { games: readonly ReviewedGame[]; weakness?: Weakness } = $props();
  const { language } = $derived(preferences);
  const t = $derived(practiceText[language]);
  const spent = $derived(recentSpending(games));
  const bars = $derived(
    CAUSES.filter((cause) => cause === 'reading' || spent[cause] >= LEAST_SHOWN_MS).map(
      (cause): Bar => ({
        name: timeText[language].causes[cause],
        size: spent[cause],
        text: terms[language].seconds(tenths(spent[cause])),
        tone: weakness && causeOf(weakness) === cause ? 'lit' : undefined,
      }),
    ),
  );
</script>

<section class="card" data-testid="spending">
  <h2>{t.spending}</h2>
  <Bars {bars} />
  {#if !games[0].insight.hasPath}<p class="muted">{t.noPath}</p>{/if}
</section>

<style>
  section.card {
    padding-block: var(--space-l);
  }

  p {
    margin: var(--space-xs) 0 0;
  }
</style>
