<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { adviceOf } from '#lib/coach/advice.ts';
  import { READINGS } from '#lib/coach/knowledge.ts';
  import type { Review } from '#lib/coach/review.ts';
  import { shownParts, type Cause, type Stretch } from '#lib/coach/time-split.ts';
  import { sumOf } from '#lib/core/numbers.ts';
  import { causeOf } from '#lib/progress/habits.ts';
  import { tenths, timeText } from '#lib/text/coach/time.ts';
  import { terms } from '#lib/text/terms.ts';
  import Bars, { type Bar } from '../Bars.svelte';
  import { reviewText } from './text/review.ts';

  interface Props {
    review: Review;
    /** Takes the replay through these places in the log, one a press. */
    ontour: (moments: readonly number[]) => void;
  }

  const { review, ontour }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(timeText[language]);
  const { spent, stretches, hasPath } = $derived(review.split);
  const advice = $derived(adviceOf(review.stakes));

  const seconds = (time: number): string => terms[language].seconds(tenths(time));

  /** It leads to its costliest moment first. */
  const barOf = (name: string, time: number, some: readonly Stretch[], cause: Cause): Bar => ({
    name,
    size: time,
    text: seconds(time),
    onclick: () =>
      ontour(
        some
          .toSorted((a, b) => b.spent[cause] - a.spent[cause])
          .filter((stretch, rank) => rank === 0 || stretch.spent[cause] > 0)
          .map(({ index }) => index),
      ),
  });

  const causes = $derived(
    shownParts(spent).map(([cause, time]): Bar => ({
      ...barOf(t.causes[cause], time, stretches, cause),
      tone: advice && causeOf(advice.weakness) === cause ? 'lit' : undefined,
    })),
  );
  const readings = $derived(
    READINGS.flatMap((reading) => {
      const own = stretches.filter(({ move }) => move?.need === reading);
      const time = sumOf(own, (stretch) => stretch.spent.reading);
      return own.length > 0
        ? barOf(`${t.readings[reading]} ×${own.length}`, time, own, 'reading')
        : [];
    }),
  );
</script>

<section data-testid="time-split">
  <h2 class="unseen">{t.title}</h2>
  <Bars bars={causes} />
  {#if review.hesitations.length > 0}
    {const name = $derived(reviewText[language].hesitations)}
    <div class="row" role="group" aria-label={name}>
      <span>{name}</span>
      {#each review.hesitations as { index, wait } (index)}
        <button onclick={() => ontour([index])}>{seconds(wait)}</button>
      {/each}
    </div>
  {/if}
  {#if readings.length > 1}
    <details class="fold">
      <summary>{t.byReading}</summary>
      <Bars bars={readings} />
    </details>
  {/if}
  {#if !hasPath}<p class="muted">{t.noPath}</p>{/if}
</section>

<style>
  section {
    position: relative;
    font-size: var(--text-s);
  }

  .row {
    gap: var(--space-xs);
    margin-top: var(--space-xs);
  }

  span {
    flex: 1;
    font-weight: 700;
  }

  button {
    padding: 0 var(--space-s);
    font-size: inherit;
  }

  p {
    margin: var(--space-xs) 0 0;
  }
</style>
