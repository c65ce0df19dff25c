<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import { tell } from '#lib/app/announcer.svelte.ts';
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
  import PuzzleStage from '../PuzzleStage.svelte';

  const KEY = 'rush';

  const { modes }: { modes: Snippet } = $props();
  const { rush: t, themes } = $derived(trainingText[preferences.language]);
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
  let stage: PuzzleStage | undefined = $state();

  puzzles.on('posed', () => stage?.focus());
  // Point by point, so that leaving halfway loses no best.
  rush.on('scored', (now) => now.score > best && training.add({ kind: 'rush', score: now.score }));
  rush.on('ended', () => tell(() => t.over(rush.getSnapshot().context.score)));
</script>

<svelte:document onvisibilitychange={() => document.hidden && rush.send({ type: 'hide' })} />

{#if snapshot.current.hasTag('live')}
  <PuzzleStage actor={puzzles} isBrief bind:this={stage}>
    {#snippet heading()}
      {@render modes()}
      <dl class="figures">
        <div>
          <dt>{t.score}</dt>
          <dd data-testid="score">{score}</dd>
        </div>
        <div>
          <dt>{t.misses}</dt>
          <dd>{missed.length}/{MOST_MISSES}</dd>
        </div>
        <div>
          <dt>{t.time}</dt>
          <dd data-testid="time">
            {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
          </dd>
        </div>
      </dl>
    {/snippet}
  </PuzzleStage>
{:else}
  {@render modes()}
  <!-- A tap that was meant for a cell may still be on its way. -->
  <div class={['rest', { arriving: isOver }]}>
    {#if isOver}
      <h2 tabindex="-1" {@attach (heading) => heading.focus()}>{t.over(score)}</h2>
      {#if score > bestBefore}<p class="good">{t.newBest}</p>{/if}
    {:else}
      <p>{isPaused ? t.paused(score) : t.rules(MOST_MISSES)}</p>
    {/if}
    {#if best > 0}<p class="muted" data-testid="best">{t.best(best)}</p>{/if}
    <button
      class="primary"
      onclick={() => rush.send(isPaused ? { type: 'resume' } : { type: 'start', best })}
    >
      {isPaused ? t.resume : isOver ? t.again : t.start}
    </button>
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
  </div>
{/if}

<style>
  dl {
    justify-content: space-around;
    margin-top: 0.3rem;
    text-align: center;
  }

  dd {
    font-size: 1.25rem;
  }

  .rest {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.6rem;
    min-height: min(22rem, 55dvh);
    text-align: center;
  }

  .rest :is(p, h2) {
    max-width: 26rem;
    margin: 0;
    outline: none;
  }

  .good {
    color: var(--good);
    font-weight: 700;
  }

  button {
    min-width: 9rem;
  }

  .arriving {
    animation: arrive 1s step-end;
  }

  @keyframes arrive {
    from {
      pointer-events: none;
    }
  }
</style>
