<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { rankPriorities } from '#lib/progress/habits.ts';
  import type { ReviewedGame } from '#lib/progress/reviewed.ts';
  import { LEAST_GAMES, RECENT_GAMES } from '#lib/progress/samples.ts';
  import type { Effect } from '#lib/progress/effect.ts';
  import { tenths } from '#lib/text/coach/time.ts';
  import { describeWeakness, practiceText } from './text/practice.ts';
  import DrillLink from '#lib/ui/coach/DrillLink.svelte';

  interface Props {
    games: readonly ReviewedGame[];
    effects: readonly Effect[];
    isWaiting: boolean;
  }

  const { games, effects, isWaiting }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(practiceText[language]);
  const priorities = $derived(rankPriorities(games, effects));
  const basis = $derived(Math.min(RECENT_GAMES, games.length));
</script>

{#if !priorities}
  <p>{isWaiting ? t.soon : t.tooFew(games.length, LEAST_GAMES)}</p>
{:else if priorities.length === 0}
  <p>{t.nothing}</p>
{:else}
  <ol>
    {#each priorities as { weakness, time }, index (weakness)}
      {const { name, tip } = $derived(describeWeakness(weakness, language))}
      <li data-weakness={weakness}>
        <h3>{index + 1}. {name}</h3>
        <p>
          <strong>{t.cost(tenths(time))}</strong>
        </p>
        <p>{tip}</p>
        <DrillLink {weakness} />
      </li>
    {/each}
  </ol>
  <p class="muted">{t.basis(basis)}</p>
{/if}

<style>
  ol {
    display: grid;
    gap: 0.5rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    flex-direction: column;
    gap: 0.15rem;
    padding: 0.75rem;
    border-radius: var(--radius);
    background: var(--well);
  }

  h3 {
    margin: 0;
    font-size: 1rem;
  }

  p {
    margin: 0.5rem 0 0;
  }

  li p {
    margin: 0;
    font-size: 0.9rem;
  }

  strong {
    font-size: 1.3rem;
  }

  @media (min-width: 760px) {
    ol {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
</style>
