<script lang="ts">
  import type { Whose } from '#lib/progress/claims.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { adviceOf } from '#lib/coach/advice.ts';
  import { READINGS } from '#lib/coach/knowledge.ts';
  import type { Review } from '#lib/coach/review.ts';
  import { shownParts, type Cause, type Stretch } from '#lib/coach/time-split.ts';
  import { adviceLine, tenths, timeText } from '#lib/text/coach/time.ts';
  import { terms } from '#lib/text/terms.ts';
  import { CAUSE_COLOURS } from '../cause-colours.ts';
  import DrillLink from '#lib/ui/coach/DrillLink.svelte';

  interface Props {
    review: Review;
    whose: Whose;
    /** The game's id. */
    game: string;
    /** Takes the replay through these places in the log, one a press. */
    ontour: (moments: readonly number[]) => void;
  }

  const { review, whose, game, ontour }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(timeText[language]);
  const { spent, stretches, hasPath } = $derived(review.split);
  const advice = $derived(adviceOf(review.stakes));
  const parts = $derived(shownParts(spent));
  const readings = $derived(
    READINGS.map((reading) => ({
      reading,
      own: stretches.filter(({ move }) => move?.need === reading),
    })).filter(({ own }) => own.length > 0),
  );

  const seconds = (time: number): string => terms[language].seconds(tenths(time));

  /** The costliest first. */
  const momentsOf = (some: readonly Stretch[], cause: Cause): number[] =>
    some
      .toSorted((a, b) => b.spent[cause] - a.spent[cause])
      .filter((stretch, rank) => rank === 0 || stretch.spent[cause] > 0)
      .map(({ index }) => index);
</script>

<section class="card time" data-testid="time-split">
  <div class="lead">
    <h2>{t.title}</h2>
    <p data-testid="advice">{adviceLine(advice, language, whose)}</p>
    {#if advice}<button class="primary" onclick={() => ontour(advice.moments)}>
        {t.show}
      </button>{#if whose === 'own'}<DrillLink weakness={advice.weakness} {game} />{/if}{/if}
  </div>
  <div class="parts">
    <!-- The buttons under it do the same for keys and fingers. -->
    <div class="bar" aria-hidden="true">
      {#each parts as [cause, time] (cause)}
        <i
          role="presentation"
          style:flex-grow={time}
          style:background={CAUSE_COLOURS[cause]}
          title={t.causes[cause]}
          onpointerup={() => ontour(momentsOf(stretches, cause))}
        ></i>
      {/each}
    </div>
    <div class="keys">
      {#each parts as [cause, time] (cause)}
        <button class="quiet" onclick={() => ontour(momentsOf(stretches, cause))}>
          <i style:background={CAUSE_COLOURS[cause]}></i>{t.causes[cause]}
          <b>{seconds(time)}</b>
        </button>
      {/each}
    </div>
    {#if readings.length > 1}
      <details>
        <summary class="muted">{t.byReading}</summary>
        <div class="keys">
          {#each readings as { reading, own } (reading)}
            <button class="quiet" onclick={() => ontour(momentsOf(own, 'reading'))}>
              {t.readings[reading]} ×{own.length}
              <b>{seconds(own.reduce((sum, stretch) => sum + stretch.spent.reading, 0))}</b>
            </button>
          {/each}
        </div>
      </details>
    {/if}
    {#if !hasPath}<p class="muted">{t.noPath}</p>{/if}
  </div>
</section>

<style>
  section.card.time {
    display: grid;
    gap: 0.5rem 1.5rem;
    margin: 0.5rem 0 0;
    padding: 12px;
  }

  .lead {
    display: grid;
    grid-template-columns: 1fr auto;
    align-content: start;
    align-items: center;
    gap: 0.2rem 0.75rem;
  }

  section.time h2 {
    grid-column: 1 / -1;
    margin: 0;
    color: var(--muted);
    font-size: 0.8rem;
  }

  p {
    margin: 0;
    line-height: 1.35;
  }

  .lead p {
    font-size: 0.94rem;
    font-weight: 600;
  }

  .bar {
    display: flex;
    gap: 2px;
    height: 18px;
    overflow: hidden;
    border-radius: calc(var(--radius) / 2);
    cursor: pointer;
    forced-color-adjust: none;
  }

  .keys {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(13.5rem, max(48%, 10.5rem)), 1fr));
  }

  .keys button {
    justify-content: start;
    padding: 0 0.3rem;
    font-size: 0.8rem;
    text-align: start;
  }

  .keys i {
    flex: none;
    width: 0.75em;
    height: 0.75em;
    border-radius: 2px;
    forced-color-adjust: none;
  }

  b {
    white-space: nowrap;
  }

  summary {
    padding: 0 0.3rem;
    line-height: var(--control);
    cursor: pointer;
  }

  @media (min-width: 1000px) {
    section.card.time {
      grid-template-columns: 2fr 3fr;
    }
  }
</style>
