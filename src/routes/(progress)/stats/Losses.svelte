<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { countLosses } from '#lib/progress/habits.ts';
  import type { ReviewedGame } from '#lib/progress/reviewed.ts';
  import { sumOf } from '#lib/core/numbers.ts';
  import { percent } from '#lib/text/numbers.ts';
  import { trendsText } from './text/trends.ts';

  const { games }: { games: readonly ReviewedGame[] } = $props();
  const t = $derived(trendsText[preferences.language]);
  const losses = $derived(countLosses(games));
  const total = $derived(sumOf(losses, ([, count]) => count));
  const avoidable = $derived(
    sumOf(losses, ([cause, count]) => (cause === 'mistake' || cause === 'needless' ? count : 0)),
  );
</script>

<p>{t.lossesSummary(total, avoidable)}</p>
<ul>
  {#each losses as [cause, count] (cause)}
    <li>
      <span>{t.lossCauses[cause]}</span>
      <strong>{count}</strong>
      <span class="muted">{percent(count / total)}</span>
    </li>
  {/each}
</ul>

<style>
  p {
    margin: 0 0 0.5rem;
  }

  ul {
    margin: 0;
    padding: 0;
    font-size: 0.92rem;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: 1fr auto 2.75rem;
    align-items: baseline;
    gap: 0.5rem;
    padding: 0.45rem 0;
    border-top: 1px solid var(--line);
  }

  .muted {
    text-align: end;
  }
</style>
