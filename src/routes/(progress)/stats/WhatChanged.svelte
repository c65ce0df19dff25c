<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { compareWins } from '#lib/progress/change.ts';
  import type { ReviewedGame } from '#lib/progress/reviewed.ts';
  import { timeText } from '#lib/text/coach/time.ts';
  import { terms } from '#lib/text/terms.ts';
  import Bars, { type Bar } from '../Bars.svelte';
  import { changeText, explainChange, signed } from './text/change.ts';

  const { wins }: { wins: readonly ReviewedGame[] } = $props();
  const { language } = $derived(preferences);
  const t = $derived(changeText[language]);
  const change = $derived(compareWins(wins));

  const bars = $derived.by(() => {
    if (!change) return [];
    const { first, latest, boards, play, causes } = change;
    const parts = [
      ...causes.map(([cause, time]) => [timeText[language].causes[cause], time] as const),
      [t.boardsRow, boards] as const,
      [t.gapRow, latest.median - first.median - boards - play] as const,
    ];
    return parts
      .filter(([, time]) => time !== 0)
      .map(([name, time]): Bar => ({
        name,
        size: Math.abs(time),
        text: terms[language].seconds(signed(time)),
        tone: time < 0 ? 'good' : undefined,
      }));
  });
</script>

{#if change}
  <section class="card" data-testid="change">
    <h2>{t.title(change.count)}</h2>
    <Bars {bars} />
    <details class="fold">
      <summary>{t.inWords}</summary>
      {#each explainChange(change, language) as paragraph, index (index)}<p>{paragraph}</p>{/each}
    </details>
  </section>
{/if}

<style>
  p {
    margin: 0 0 var(--space-s);
  }
</style>
