<script lang="ts">
  import { tell } from '#lib/app/announcer.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { Size } from '#lib/core/grid.ts';
  import {
    hasTimeToBeat,
    isClean,
    raceMargin,
    marksOn,
    raceOutcome,
    turnOf,
    type Run,
  } from '#lib/record/race.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import { caveatText } from '#lib/text/share.ts';
  import RaceChart from './RaceChart.svelte';
  import { raceText } from './text.ts';

  interface Props {
    mine: Run;
    theirs: Run;
    name: string;
    size: Size;
    /** The race has just ended, so a screen reader is told how. */
    isNews?: boolean;
    isScored?: boolean;
    /** Only who won, where the room is needed to say why. */
    isBrief?: boolean;
  }

  const {
    mine,
    theirs,
    name,
    size,
    isNews = false,
    isScored = true,
    isBrief = false,
  }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(raceText[language]);
  const standing = $derived(raceOutcome(mine, theirs));
  const marks = $derived(marksOn(size));
  /** Nobody is said to have won a round that the score leaves out. */
  const isLeftOut = $derived(isScored && !(isClean(mine) && isClean(theirs)));
  const turn = $derived.by(() => {
    if (standing === 'drawn' || isLeftOut) return undefined;
    return standing === 'won' ? turnOf(mine, theirs, marks) : turnOf(theirs, mine, marks);
  });
  const headline = $derived.by(() => {
    const bothCleared = hasTimeToBeat(mine) && hasTimeToBeat(theirs);
    const margin = hundredths(Math.abs(raceMargin(mine.time, theirs.time)));
    if (standing === 'drawn') return bothCleared ? t.tie : t.bothOut;
    const words = isLeftOut ? t.unscored : t;
    if (standing === 'won') return bothCleared ? words.wonBy(margin) : words.won;
    return bothCleared ? words.lostBy(name, margin) : words.lost(name);
  });

  $effect(() => {
    const news = headline;
    if (isNews) tell(() => t.told(news));
  });
</script>

{#snippet side(label: string, run: Run, testid?: string)}
  <div>
    <dt><bdi>{label}</bdi>{caveatText(run, language)}</dt>
    <dd>
      {#if run.won}
        <span data-testid={testid}>{hundredths(run.time)}</span><small>{t.seconds('')}</small>
      {:else}
        {t.out}
      {/if}
    </dd>
  </div>
{/snippet}

<p class={['headline', { good: standing === 'won', brief: isBrief }]} data-testid="rival">
  {headline}
</p>
{#if !isBrief}
  <dl>
    {@render side(t.you, mine, 'result-time')}
    {@render side(name, theirs)}
  </dl>
  <RaceChart {mine} {theirs} {marks} {turn} />
  {#if isLeftOut}<p class="muted">{t.uncounted}</p>{/if}
{/if}

<style>
  .headline {
    font-size: clamp(var(--text-l), 8cqh, 1.5rem);
    font-weight: 900;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .brief {
    font-size: var(--text-l);
  }

  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-m);
    margin: 0;
    line-height: 1.2;
  }

  /* Each side in the colour and the stroke of its line. */
  dl > div {
    padding-left: var(--space-s);
    border-left: 4px solid var(--stroke);
    overflow-wrap: anywhere;
  }

  dl > div + div {
    border-left: 4px dotted var(--rival);
  }

  dt,
  small {
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 700;
  }

  dd {
    margin: 0;
    font-size: var(--text-l);
    font-weight: 900;
  }

  .muted {
    font-size: var(--text-xs);
    line-height: 1.25;
  }
</style>
