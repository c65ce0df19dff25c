<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { adviceOf } from '#lib/coach/advice.ts';
  import { READINGS } from '#lib/coach/knowledge.ts';
  import type { Review } from '#lib/coach/review.ts';
  import {
    costliest,
    pauseAfter,
    shownParts,
    type Cause,
    type Stretch,
  } from '#lib/coach/time-split.ts';
  import { sumOf } from '#lib/core/numbers.ts';
  import { theirTime } from '#lib/progress/game-gap.ts';
  import { causeOf } from '#lib/progress/habits.ts';
  import { costsIn } from '#lib/progress/norms.ts';
  import { tenths, timeText, unbroken } from '#lib/text/coach/time.ts';
  import { terms } from '#lib/text/terms.ts';
  import Bars, { type Bar } from '../Bars.svelte';
  import type { Lesson } from './lesson.svelte.ts';
  import { reviewText } from './text/review.ts';

  interface Props {
    review: Review;
    lesson: Lesson;
    /** Takes the replay through these places in the log, one a press. */
    ontour: (moments: readonly number[]) => void;
  }

  const { review, lesson, ontour }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(timeText[language]);
  const { stretches, hasPath, rhythm } = $derived(review.split);
  const { gap } = $derived(lesson);
  const weakness = $derived(
    lesson.isSettled && !gap ? adviceOf(review.stakes)?.weakness : undefined,
  );
  const lit = $derived(gap?.comparison.weakness.cause ?? (weakness && causeOf(weakness)));
  const costs = $derived(costsIn(review));

  const seconds = (time: number): string => terms[language].seconds(tenths(time));

  /** It leads to its costliest moment first. */
  const barOf = (name: string, time: number, some: readonly Stretch[], cause: Cause): Bar => ({
    name,
    size: time,
    text: seconds(time),
    onclick: () => ontour(costliest(some, cause)),
  });

  // Without a pointer path most of a game is reading, so there it is shown by what each move needed.
  const causes = $derived(
    shownParts(costs)
      .filter(([cause]) => hasPath || cause !== 'reading')
      .map(([cause, time]): Bar => {
        const mark =
          gap && hasPath ? theirTime(gap.comparison, cause, lesson.solvedBv3) : undefined;
        return {
          ...barOf(t.causes[cause], time, stretches, cause),
          mark,
          tone: lit === cause ? 'lit' : undefined,
        };
      }),
  );
  const readings = $derived(
    READINGS.flatMap((reading): Bar[] => {
      const own = stretches.filter(({ move }) => move?.need === reading);
      if (own.length === 0) return [];
      const wasted = reading === 'single' ? (review.insight.idleFlags?.reading ?? 0) : 0;
      const time = sumOf(own, (stretch) => stretch.spent.reading) - wasted;
      const bar = barOf(`${t.readings[reading]} ×${own.length}`, time, own, 'reading');
      return [{ ...bar, tone: (gap?.focus ?? weakness) === reading ? 'lit' : undefined }];
    }),
  );
</script>

<section data-testid="time-split">
  <h2 class="unseen">{t.title}</h2>
  <Bars bars={hasPath ? causes : [...readings, ...causes]} />
  {#if gap && hasPath}
    <p class="muted key">{gap.comparison.basis === 'faster' ? t.marks.faster : t.marks.own}</p>
  {/if}
  {#if review.hesitations.length > 0}
    {const name = $derived(reviewText[language].hesitations)}
    <div class="row" role="group" aria-label={name}>
      <span>{name}</span>
      {#each review.hesitations as { index, wait } (index)}
        <button onclick={() => ontour([index])}>{seconds(wait)}</button>
      {/each}
    </div>
  {/if}
  {#if hasPath && readings.length > 1}
    <details class="fold">
      <summary>{t.byReading}</summary>
      <Bars bars={readings} />
    </details>
  {/if}
  {#if rhythm !== undefined}
    <p class="muted">{unbroken(t.rhythm(tenths(rhythm), tenths(pauseAfter(rhythm))))}</p>
  {/if}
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

  .key {
    padding-left: var(--space-s);
    border-left: 2px solid;
    line-height: 1;
  }

  p {
    margin: var(--space-xs) 0 0;
  }
</style>
