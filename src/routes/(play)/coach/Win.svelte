<script lang="ts">
  import { Crown } from 'lucide';
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useRequest } from '#lib/app/request.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { useStoredGames } from '#lib/app/stored-games.svelte.ts';
  import { isQuickToReview } from '#lib/coach/review-size.ts';
  import { usualTime } from '#lib/progress/usual.ts';
  import { ORIGINS } from '#lib/record/origins.ts';
  import { categoryOf } from '#lib/record/record.ts';
  import { tenths } from '#lib/text/coach/time.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import Figure from '#lib/ui/kit/Figure.svelte';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import PaceChart from './PaceChart.svelte';
  import { resultText } from './text.ts';

  interface Props {
    isNewBest: boolean;
    label: Snippet;
    figures: Snippet;
    /** What this kind of game has to say of its own. */
    children: Snippet;
  }

  const MARKED_WAITS = 2;
  const SAME_TIME_MS = 50;

  const { isNewBest, label, figures, children }: Props = $props();
  const { record } = useSession();
  const { id, time, origin } = record;
  const t = $derived(resultText[preferences.language]);
  const stored = useStoredGames();
  const category = categoryOf(record, record.rules);
  const usual = $derived(
    ORIGINS[origin.kind].countsInStatistics
      ? usualTime(stored.list ?? [], { id, category })
      : undefined,
  );
  const gap = $derived(usual === undefined ? undefined : usual - time);
  const hasPace = time > 0 && isQuickToReview(record);
  const review = useRequest('review', () => (hasPace ? record : undefined));
  const waits = $derived(
    (review.answer?.hesitations ?? [])
      .slice(0, MARKED_WAITS)
      .flatMap(({ index }) => review.answer?.moves.find((move) => move.index === index) ?? []),
  );
</script>

<div class="headline">
  <p class="muted outcome">{t.won}</p>
  <Figure value={hundredths(time)} unit={t.unit} testid="result-time">
    {#if isNewBest}
      <span class="badge gold"><Icon icon={Crown} size={16} />{t.newBest}</span>
    {:else}
      {@render label()}
    {/if}
  </Figure>
  {#if gap !== undefined}
    <b class={gap >= SAME_TIME_MS ? 'good' : 'muted'} data-testid="usual">
      {Math.abs(gap) < SAME_TIME_MS
        ? t.asUsual
        : t[gap > 0 ? 'faster' : 'slower'](tenths(Math.abs(gap)))}
    </b>
  {/if}
</div>
{@render children()}
{#if hasPace}
  <PaceChart {record} {usual} {waits} />
  {@render figures()}
  <p class="note" style:visibility={review.answer ? undefined : 'hidden'} data-testid="moment">
    {#if waits[0]}
      {t.longestWait(tenths(waits[0].wait))}<span class="place">{t.waits[waits[0].need]}</span>
      <a href={resolve(`/replay/?id=${id}&at=${waits[0].index}`)}>{t.show}</a>
    {:else}
      {t.noWait}
    {/if}
  </p>
{:else}
  {@render figures()}
{/if}

<style>
  .headline {
    display: grid;
    gap: 2px;
    line-height: 1.25;
  }

  .outcome {
    font-weight: 700;
  }

  /* The face and the figure have said it. */
  @container (max-height: 360px) {
    .headline .outcome {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  .badge {
    align-self: center;
  }

  .place,
  a {
    white-space: nowrap;
  }
</style>
