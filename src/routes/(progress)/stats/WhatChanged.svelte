<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { compareWins, LEAST_WINS_TO_COMPARE } from '#lib/progress/change.ts';
  import type { ReviewedGame } from '#lib/progress/reviewed.ts';
  import { timeText } from '#lib/text/coach/time.ts';
  import { changeText, explainChange, signed } from './text/change.ts';
  import { CAUSE_COLOURS } from '../cause-colours.ts';
  import Key from './Key.svelte';

  const { wins }: { wins: readonly ReviewedGame[] } = $props();
  const { language } = $derived(preferences);
  const t = $derived(changeText[language]);
  const change = $derived(compareWins(wins));
</script>

{#snippet row(name: string, time: number, isSum = false)}
  <tr class={{ sum: isSum }}><td>{name}</td><td>{signed(time)}</td></tr>
{/snippet}

{#if change}
  {const { first, latest, boards, play, causes } = $derived(change)}
  <div class="parts">
    <div>
      {#each explainChange(change, language) as paragraph, index (index)}<p>{paragraph}</p>{/each}
    </div>
    <table>
      <thead>
        <tr>
          {#each t.columns as heading (heading)}<th>{heading}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each causes.filter(([, time]) => time !== 0) as [cause, time] (cause)}
          <tr>
            <td><Key name={timeText[language].causes[cause]} colour={CAUSE_COLOURS[cause]} /></td>
            <td>{signed(time)}</td>
          </tr>
        {/each}
        {@render row(t.boardsRow, boards)}
        {@render row(t.meanRow, boards + play, true)}
        {@render row(t.gapRow, latest.median - first.median - boards - play)}
        {@render row(t.medianRow, latest.median - first.median, true)}
      </tbody>
    </table>
  </div>
{:else}
  <p>{t.tooFew(wins.length, LEAST_WINS_TO_COMPARE)}</p>
{/if}

<style>
  .parts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    align-items: start;
    gap: 0 2.5rem;
  }

  .parts p {
    margin: 0 0 0.6rem;
    font-size: 0.95rem;
  }

  .parts p:first-child,
  .sum {
    font-weight: 700;
  }

  .sum {
    background: var(--well);
  }

  .parts tr > :last-child {
    text-align: end;
    white-space: nowrap;
  }
</style>
