<script lang="ts">
  import { Heart, Timer } from 'lucide';
  import { onDestroy } from 'svelte';
  import { resolve } from '$app/paths';
  import { announce, tell } from '#lib/app/announcer.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { puzzlesFrom } from '#lib/app/puzzles.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import { training } from '#lib/app/training.svelte.ts';
  import { useChild } from '#lib/app/tree.ts';
  import type { PuzzleActor } from '#lib/machine/puzzle.ts';
  import { MOST_MISSES, RUSH_MS, rushMachine, type RushActor } from '#lib/machine/rush.ts';
  import { readLocal, writeLocal } from '#lib/platform/storage/local.ts';
  import { parseRushRun } from '#lib/training/rush-run.ts';
  import { ask } from '#lib/platform/worker/client.ts';
  import { bestRush, nextInRush } from '#lib/training/series.ts';
  import { randomId } from '#lib/record/record.ts';
  import { trainingText } from '#lib/text/training.ts';
  import Figure from '#lib/ui/kit/Figure.svelte';
  import { regainFocus } from '#lib/ui/kit/focus.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import { shortcutOf } from '#lib/ui/kit/shortcut.ts';
  import PuzzleStage from '../PuzzleStage.svelte';
  import TaskBar from '../TaskBar.svelte';
  import Interlude from './Interlude.svelte';
  import Score from './Score.svelte';
  import { trainText } from './text.ts';

  const KEY = 'rush';

  const { rush: t, set, beforeScore } = $derived(trainText[preferences.language]);
  const { themes } = $derived(trainingText[preferences.language]);
  const series = puzzlesFrom((_, signal) =>
    ask('rated', nextInRush(rush.getSnapshot().context.score, randomId()), { signal }),
  );
  // Before the actor is dismissed, so that its clock is read.
  onDestroy(() => rush.send({ type: 'hide' }));
  const rush: RushActor = useChild('rush', rushMachine.provide({ actors: { puzzle: series } }));
  const puzzles = rush.getSnapshot().children.puzzle as PuzzleActor;
  const run = parseRushRun(readLocal(KEY, 'sessionStorage'));
  rush.subscribe((now) => {
    const isUnderWay = now.hasTag('live') || now.matches('paused');
    writeLocal(KEY, isUnderWay ? now.context : null, 'sessionStorage');
  });
  if (run) rush.send({ type: 'restore', run });
  const snapshot = useSnapshot(rush);
  const { score, missed, bestBefore, used } = $derived(snapshot.current.context);
  const best = $derived(bestRush(training.log ?? []));
  const seconds = $derived(Math.ceil((RUSH_MS - used) / 1000));
  const isOver = $derived(snapshot.current.matches('over'));
  const isPaused = $derived(snapshot.current.matches('paused'));
  const mood = $derived.by(() => {
    if (isOver && score === 0) return 'puzzled';
    return isOver && score > bestBefore ? 'joyful' : 'welcoming';
  });
  let stage: PuzzleStage | undefined = $state();

  puzzles.on('posed', () => stage?.focus());
  // Point by point, so that leaving halfway loses no best.
  rush.on('scored', (now) => now.score > best && training.add({ kind: 'rush', score: now.score }));
  rush.on('ended', () => {
    const now = rush.getSnapshot().context;
    if (now.score > now.bestBefore) tell(() => t.newBest);
  });

  function readClock(event: KeyboardEvent): void {
    const { digKey, flagKey } = preferences.settings;
    if (shortcutOf(event) !== 't' || [digKey, flagKey].includes('t')) return;
    if (snapshot.current.hasTag('live')) announce(() => t.status(seconds, score, missed.length));
  }
</script>

<svelte:window onkeydown={readClock} />
<svelte:document onvisibilitychange={() => document.hidden && rush.send({ type: 'hide' })} />

{#if snapshot.current.hasTag('live')}
  <PuzzleStage actor={puzzles} isBrief bind:this={stage}>
    {#snippet bar()}
      <TaskBar to="/train/" label={set.leave}>
        <span class="clock">
          <Icon icon={Timer} /><span class="unseen">{t.time}</span>
          <span data-testid="time">
            {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
          </span>
        </span>
        <span class="lives" role="img" aria-label="{t.misses} {missed.length}/{MOST_MISSES}">
          {#each { length: MOST_MISSES }, index}
            <span class={{ left: index < MOST_MISSES - missed.length }}><Icon icon={Heart} /></span>
          {/each}
        </span>
      </TaskBar>
    {/snippet}
    {#snippet heading()}
      <div class="score">
        <Figure lead={beforeScore} value={score} unit={t.solved} testid="score">
          {#if bestBefore > 0}<span class="muted">{t.best(bestBefore)}</span>{/if}
        </Figure>
      </div>
    {/snippet}
  </PuzzleStage>
{:else}
  <Interlude {mood} isSudden={isOver}>
    {#snippet bar()}<TaskBar to="/train/" label={set.leave}>{t.title}</TaskBar>{/snippet}
    {#if isOver}
      <Score label={t.over(score)}>
        <Figure lead={beforeScore} value={score} unit={t.solved} />
      </Score>
    {:else}
      <h2>{isPaused ? t.paused(score) : t.rules(MOST_MISSES)}</h2>
      <p class="unseen">{set.clockKey}</p>
    {/if}
    {#if isOver && score > bestBefore}
      <p class="badge gold">{t.newBest}</p>
    {:else if best > 0}
      <p class="badge" data-testid="best">{t.best(best)}</p>
    {/if}
    {#if isOver && missed.length > 0}
      <p class="muted">{t.missed}</p>
      <div class="row centred">
        <!-- In a tab of its own, so that the score and the other misses stay. -->
        {#each missed as { theme, code }, index (index)}
          <a class="button" target="_blank" href={resolve(`/train/?puzzle=${code}`)}>
            {index + 1}. {themes[theme]}
          </a>
        {/each}
      </div>
    {/if}
    {#snippet buttons(words)}
      <button
        class="primary large"
        aria-describedby={words}
        {@attach !isOver && ((button) => regainFocus(() => button.focus()))}
        onclick={() => rush.send(isPaused ? { type: 'resume' } : { type: 'start', best })}
      >
        {isPaused ? t.resume : isOver ? t.again : t.start}
      </button>
    {/snippet}
  </Interlude>
{/if}

<style>
  .clock,
  .lives,
  .lives > span {
    display: flex;
    align-items: center;
    gap: var(--space-xs);
  }

  .clock {
    flex: 1;
    font-size: var(--text-l);
  }

  .lives {
    color: var(--muted);
  }

  .left {
    color: var(--bad);
  }

  .left > :global(svg) {
    fill: currentColor;
  }

  .score > :global(div) {
    display: inline-flex;
  }
</style>
