<script lang="ts">
  import { Crown } from 'lucide';
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import { advicePath, useAdvice } from '#lib/app/advice.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useRequest } from '#lib/app/request.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { useStoredGames } from '#lib/app/stored-games.svelte.ts';
  import { isQuickToReview } from '#lib/coach/review-size.ts';
  import { advisedGap } from '#lib/progress/game-gap.ts';
  import { historyOf, ownGames } from '#lib/progress/own-games.ts';
  import { kindOf } from '#lib/progress/statistics.ts';
  import { usualTime } from '#lib/progress/usual.ts';
  import { ORIGINS } from '#lib/record/origins.ts';
  import { categoryOf } from '#lib/record/record.ts';
  import { adviceText, gameGapLine } from '#lib/text/advice.ts';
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
  const { language, settings } = $derived(preferences);
  const t = $derived(resultText[language]);
  const words = $derived(adviceText[language]);
  const stored = useStoredGames();
  const category = categoryOf(record, record.rules);
  const own = $derived(stored.list && ownGames(stored.list, settings.claimedNames));
  const usual = $derived(
    ORIGINS[origin.kind].countsInStatistics ? usualTime(own ?? [], { id, category }) : undefined,
  );
  const gap = $derived(usual === undefined ? undefined : usual - time);
  const hasPace = time > 0 && isQuickToReview(record);
  const review = useRequest('review', () => (hasPace ? record : undefined));
  const waits = $derived(
    (review.answer?.hesitations ?? [])
      .slice(0, MARKED_WAITS)
      .flatMap(({ index }) => review.answer?.moves.find((move) => move.index === index) ?? []),
  );
  const history = $derived(hasPace ? own && historyOf(own, kindOf({ category })) : []);
  const adviser = useAdvice(() => history);
  const path = $derived(advicePath(adviser.advice, record));
  /** The advice in this game's own figures, where it has any. */
  const lesson = $derived.by(() => {
    const { advice } = adviser;
    const game = stored.list?.find((one) => one.id === id);
    if (!review.answer || !game) return undefined;
    const { insight, moves } = review.answer;
    if (advice?.kind === 'losses') {
      const { length } = moves.filter(({ grade }) => grade === advice.reason);
      const isOwnDoing = length > 0 && advice.reason !== 'forced';
      return isOwnDoing ? words.risked(length, words.reasons[advice.reason]) : undefined;
    }
    const found = advisedGap({ game, insight }, advice);
    return found && gameGapLine(found, language);
  });
  const isReady = $derived(review.answer !== undefined && adviser.isSettled);
</script>

<div class="headline">
  <p class="muted outcome">{origin.kind === 'challenge' ? t.cleared : t.won}</p>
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
  <p class="note" style:visibility={isReady ? undefined : 'hidden'} data-testid="moment">
    {#if lesson && path}
      {lesson}
      <a href={resolve(path)}>{words.practise}</a>
    {:else if waits[0]}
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

  /* Its room is kept while it is worked out. */
  .note {
    box-sizing: content-box;
    align-content: center;
    min-height: 2lh;
  }

  .place,
  a {
    white-space: nowrap;
  }
</style>
