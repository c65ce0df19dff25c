<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { LEAST_SINCE, type Effect, type Period, type Practised } from '#lib/progress/effect.ts';
  import { isReading } from '#lib/progress/gaps.ts';
  import { tenths, timeText } from '#lib/text/coach/time.ts';
  import { monthAndDay } from '#lib/text/dates.ts';
  import { terms } from '#lib/text/terms.ts';
  import Bars, { type Bar } from '../Bars.svelte';
  import { practiceText } from './text/practice.ts';

  const MOST_SHOWN = 4;

  const { effects }: { effects: readonly Effect[] } = $props();
  const { language } = $derived(preferences);
  const t = $derived(practiceText[language].effects);

  function nameOf(practised: Practised): string {
    if (practised === 'mistakes') return t.mistakes;
    return isReading(practised)
      ? timeText[language].readings[practised]
      : timeText[language].causes[practised];
  }

  function barsOf({ before, since, start, verdict }: Effect): Bar[] {
    const bar = (name: string, { games, time }: Period, tone?: Bar['tone']): Bar[] =>
      games > 0 ? [{ name, size: time, text: terms[language].seconds(tenths(time)), tone }] : [];
    const day = monthAndDay(start, language);
    return [
      ...bar(t.before(before.games), before),
      ...bar(t.since(since.games, day), since, verdict === 'better' ? 'good' : undefined),
    ];
  }
</script>

{#if effects.length > 0}
  <section class="card" data-testid="effects">
    <h2 class="eyebrow">{t.title}</h2>
    {#each effects.slice(0, MOST_SHOWN) as effect (effect.practised)}
      {const { practised, verdict, since } = $derived(effect)}
      <h3>{nameOf(practised)}</h3>
      <Bars bars={barsOf(effect)} />
      <p class={verdict === 'better' ? 'good' : 'muted'}>
        {verdict === 'early'
          ? t.early(LEAST_SINCE - since.games, practised !== 'mistakes')
          : t[verdict]}
      </p>
    {/each}
  </section>
{/if}

<style>
  h3 {
    margin: var(--space-s) 0 0;
  }

  p {
    margin: 0;
  }
</style>
