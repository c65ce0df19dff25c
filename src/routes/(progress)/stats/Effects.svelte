<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { Effect } from '#lib/progress/effect.ts';
  import { tenths } from '#lib/text/coach/time.ts';
  import { monthAndDay } from '#lib/text/dates.ts';
  import { describeWeakness } from './text/practice.ts';
  import { trainingText } from '#lib/text/training.ts';

  const MOST_SHOWN = 4;

  const { effects }: { effects: readonly Effect[] } = $props();
  const { language } = $derived(preferences);
  const t = $derived(trainingText[language].effects);
</script>

{#if effects.length > 0}
  <section class="card" data-testid="effects">
    <h2>{t.title}</h2>
    {#each effects.slice(0, MOST_SHOWN) as { weakness, puzzles, since, before, after, missing, isClear } (weakness)}
      <h3>{describeWeakness(weakness, language).name}</h3>
      <p>
        <span class="muted">{t.practised(puzzles, monthAndDay(since, language))}</span>
        {#if after === undefined}
          {t.missing(missing)}
        {:else}
          {t.change(tenths(before), tenths(after))}
          <strong>{isClear ? (after < before ? t.better : t.worse) : t.unclear}</strong>
        {/if}
      </p>
    {/each}
  </section>
{/if}

<style>
  h3 {
    margin: 0.6rem 0 0;
    font-size: 1rem;
  }

  p {
    margin: 0;
  }
</style>
