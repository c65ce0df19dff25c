<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { training } from '#lib/app/training.svelte.ts';
  import { median } from '#lib/core/numbers.ts';
  import { goalOf } from '#lib/progress/goal.ts';
  import type { ReviewedGame } from '#lib/progress/reviewed.ts';
  import { LEAST_WINS_FOR_GAIN, standingOf } from '#lib/progress/standing.ts';
  import { fastestOf, kindOf, type Statistics } from '#lib/progress/statistics.ts';
  import { bv3PerSecond } from '#lib/record/metrics.ts';
  import { tenths } from '#lib/text/coach/time.ts';
  import { yearAndMonth } from '#lib/text/dates.ts';
  import { decimal, hundredths, percent } from '#lib/text/numbers.ts';
  import Figure from '#lib/ui/kit/Figure.svelte';
  import Figures from '#lib/ui/kit/Figures.svelte';
  import OnDemand from '#lib/ui/kit/OnDemand.svelte';
  import HelpLink from '../HelpLink.svelte';
  import Goal from './Goal.svelte';
  import Losses from './Losses.svelte';
  import { statisticsText } from './text/statistics.ts';

  interface Props {
    statistics: Statistics;
    reviewed: readonly ReviewedGame[];
    /** False while the advice asks for wins too, as two counts would confuse. */
    asksForWins: boolean;
  }

  /** Intermediate's. Jargon waits for those who play it. */
  const MINES_FOR_JARGON = 40;
  const SAME_TIME_MS = 50;

  const { statistics, reviewed, asksForWins }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(statisticsText[language]);
  const { wins, played, finished, winRate } = $derived(statistics);
  const standing = $derived(standingOf(wins));

  const kind = $derived(kindOf(played[0]));
  const goal = $derived(goalOf(training.log ?? [], kind));
  const bests = $derived.by(() => {
    const here = fastestOf(wins.filter(({ origin }) => origin !== 'import'));
    const claimed = fastestOf(wins.filter(({ origin }) => origin === 'import'));
    if (!here || !claimed) return [[t.best, here ?? claimed] as const];
    return [[t.bestHere, here] as const, [t.bestImported, claimed] as const];
  });

  const comparison = $derived.by(() => {
    if (!standing?.before)
      return asksForWins ? t.winsToCompare(LEAST_WINS_FOR_GAIN - wins.length) : '';
    const { gain, date, isClear } = standing.before;
    const month = date === undefined ? undefined : yearAndMonth(date, language);
    if (Math.abs(gain) < SAME_TIME_MS) return t.same(month);
    return t.gain(tenths(Math.abs(gain)), gain > 0, month) + (isClear ? '' : t.maybeChance);
  });

  const figures = $derived([
    ...bests.flatMap(([name, game]) => (game ? [[name, hundredths(game.time)]] : [])),
    ...(standing && wins[0].mines >= MINES_FOR_JARGON
      ? [['3BV/s', decimal(median(standing.latest.map(bv3PerSecond)))]]
      : []),
    [t.wins, wins.length],
    ...(winRate === null ? [] : [[t.winRate, percent(winRate)]]),
  ]);
</script>

<section class="card stack" data-testid="headline">
  <div class="row top">
    <div>
      <div class="row">
        <h2 class="muted">{standing ? t.usual(standing.latest.length) : t.noWin}</h2>
        <HelpLink topic="progress" />
        {#if standing && training.log}<Goal {kind} {goal} typical={standing.time} />{/if}
      </div>
      {#if standing}
        {const { time, before } = $derived(standing)}
        <Figure value={wins.length > 1 ? tenths(time) : hundredths(time)} unit={t.unit}>
          <span class={before?.isClear && before.gain >= SAME_TIME_MS ? 'good' : 'muted'}>
            {comparison}
          </span>
        </Figure>
      {:else}
        <Figure value={finished} unit={t.played(finished)} />
      {/if}
    </div>
    {#if standing && finished > 1}
      <Figures {figures} />
    {/if}
  </div>
  {#if !standing}
    <Losses games={reviewed} />
  {:else if wins.length > 1}
    <!-- The figures do not wait for the chart library. -->
    <div class="trend" data-testid="times">
      {#if !import.meta.env.SSR}
        <OnDemand
          load={() => import('./TrendChart.svelte')}
          props={{ wins, goal, span: standing.latest.length }}
        />
      {/if}
    </div>
  {/if}
</section>

<style>
  section.card {
    padding-block: var(--space-l);
  }

  section div.top {
    align-items: end;
    justify-content: space-between;
    gap: var(--space-m) var(--space-xl);
    margin: 0;
  }

  h2 {
    margin: 0;
    font-weight: 700;
  }

  .trend {
    --graph-height: clamp(150px, 100dvh - 590px, 320px);
    min-height: var(--graph-height);
  }

  @media (max-width: 699px) {
    .trend {
      --graph-height: 150px;
    }
  }
</style>
