<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { CAUSES } from '#lib/coach/time-split.ts';
  import { recentSpending } from '#lib/progress/habits.ts';
  import type { ReviewedGame } from '#lib/progress/reviewed.ts';
  import { tenths, timeText } from '#lib/text/coach/time.ts';
  import { terms } from '#lib/text/terms.ts';
  import Bars, { type Bar } from '../Bars.svelte';
  import { practiceText } from './text/practice.ts';

  /** Less would read as 0.0 s. */
  const LEAST_SHOWN_MS = 50;

  const { games }: { games: readonly ReviewedGame[] } = $props();
  const { language } = $derived(preferences);
  const t = $derived(practiceText[language]);
  const spent = $derived(recentSpending(games));
  const bars = $derived(
    CAUSES.filter((cause) => cause === 'reading' || spent[cause] >= LEAST_SHOWN_MS).map(
      (cause): Bar => ({
        name: timeText[language].causes[cause],
        size: spent[cause],
        text: terms[language].seconds(tenths(spent[cause])),
      }),
    ),
  );
</script>

<section class="card" data-testid="spending">
  <h2>{t.spending}</h2>
  <Bars {bars} />
</section>

<style>
  section.card {
    padding-block: var(--space-l);
  }
</style>
