<script lang="ts">
  import type { Insights } from '#lib/app/insights.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { practiceText } from './text/practice.ts';
  import { shellText } from '#lib/text/shell.ts';

  const { insights }: { insights: Insights } = $props();
  const { language } = $derived(preferences);
  const t = $derived(practiceText[language]);
  const { waiting, total } = $derived(insights);
  const left = $derived(insights.reviews?.due.length ?? 0);
</script>

{#if insights.hasFailed}
  <div class="row" role="alert">
    <span class="error">{t.stopped}</span>
    <button onclick={insights.retry}>{shellText[language].retry}</button>
  </div>
{:else if waiting > 0}
  <label class="muted">
    {t.reviewing(total - waiting, total)}
    <progress max={total} value={total - waiting}></progress>
  </label>
{:else if left > 0}
  <p class="muted">{t.unreviewed(left)}</p>
{/if}

<style>
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-s);
  }

  p {
    margin: 0;
  }
</style>
