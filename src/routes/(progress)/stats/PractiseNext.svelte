<script lang="ts">
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { MOST_REVIEWED_CELLS } from '#lib/coach/review-size.ts';
  import type { Priority } from '#lib/progress/habits.ts';
  import { LEAST_GAMES } from '#lib/progress/samples.ts';
  import { tenths } from '#lib/text/coach/time.ts';
  import { drillPath } from '#lib/ui/coach/drill-path.ts';
  import { progressText } from '../text.ts';
  import { describeWeakness, practiceText } from './text/practice.ts';

  interface Props {
    /** Undefined while the games are too few. */
    priorities: readonly Priority[] | undefined;
    /** How many have been reviewed. */
    count: number;
    isWaiting: boolean;
    isTooLarge: boolean;
  }

  const { priorities, count, isWaiting, isTooLarge }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(practiceText[language]);
  const first = $derived(priorities?.at(0));
</script>

<section class="card featured" data-testid="priorities" data-weakness={first?.weakness}>
  <h2 class="eyebrow">{t.title}</h2>
  {#if first}
    {const { name, tip } = $derived(describeWeakness(first.weakness, language))}
    <h3>{name}</h3>
    <p><b>{t.cost(tenths(first.time))}</b> {tip}</p>
    <a class="button primary large" href={resolve(drillPath(first.weakness))}>{t.start}</a>
  {:else}
    {#if isTooLarge}
      <p>{t.tooLarge(MOST_REVIEWED_CELLS)}</p>
    {:else if priorities}
      <p>{t.nothing}</p>
    {:else if isWaiting}
      <p>{t.soon}</p>
    {:else}
      <h3>{t.tooFew(LEAST_GAMES - count)}</h3>
      <div class="dots" aria-hidden="true">
        {#each { length: LEAST_GAMES }, game (game)}<i class={{ done: game < count }}></i>{/each}
      </div>
    {/if}
    <a class="button primary large" href={resolve('/')}>{progressText[language].play}</a>
  {/if}
</section>

<style>
  section.card {
    display: flex;
    flex-direction: column;
    gap: var(--space-s);
    padding-block: var(--space-l);
  }

  /* In one column it comes before the bars, so that it is on the first screen. */
  @media (max-width: 699px) {
    section {
      order: -1;
    }
  }

  h3,
  p {
    margin: 0;
  }

  h3 {
    font-size: var(--text-l);
  }

  p {
    line-height: 1.35;
  }

  a {
    margin-top: auto;
  }

  .dots {
    display: flex;
    gap: var(--space-s);
    margin-bottom: var(--space-s);
  }

  i {
    width: 16px;
    height: 16px;
    border: 2px solid var(--stroke);
    border-radius: var(--round);
  }

  .done {
    border-width: 8px;
  }
</style>
