<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { usePuzzles } from '#lib/app/puzzles.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import type { Lesson } from '#lib/coach/lesson-names.ts';
  import { ask } from '#lib/platform/worker/client.ts';
  import { randomId } from '#lib/record/id.ts';
  import { lessonText } from '#lib/text/coach/lessons.ts';
  import { playText } from '#lib/text/play.ts';
  import Board from '../board/Board.svelte';
  import Room from '../board/Room.svelte';
  import Explanation from '../coach/Explanation.svelte';
  import { presentPuzzle } from '../coach/puzzle-view.ts';
  import Failure from '../kit/Failure.svelte';

  interface Props {
    lesson: Lesson;
    onsolved: () => void;
    /** The way on, once the position is solved. */
    children: Snippet;
  }

  const { lesson, onsolved, children: onward }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(lessonText[language]);
  const actor = usePuzzles((_, signal) => ask('lesson', { lesson, seed: randomId() }, { signal }));
  const snapshot = useSnapshot(actor);
  const { puzzle } = $derived(snapshot.current.context);
  const isRight = $derived(snapshot.current.matches({ posed: 'right' }));
  const task = $derived(t.tasks[lesson === 'guessing' ? 'guess' : (puzzle?.type ?? 'reveal')]);
  const shown = $derived(presentPuzzle(snapshot.current, language, { task }));

  actor.on('solved', () => onsolved());
  onMount(() => actor.send({ type: 'start', count: Infinity }));
</script>

<div class="stage">
  <Room>
    {#snippet children(room)}
      {#if room && puzzle && shown}
        <Board
          size={puzzle.board}
          cells={shown.cells}
          {room}
          noteOf={shown.noteOf}
          onmove={(move) => actor.send({ type: 'answer', move })}
        />
        <p class="muted centred">
          {playText[language].minesLeft}
          {puzzle.board.mines - puzzle.board.flags}
        </p>
      {/if}
    {/snippet}
  </Room>
</div>
<div class="centred feedback">
  <Explanation lines={shown?.lines ?? []} isPraise={isRight} />
  {#if snapshot.current.hasTag('failed')}<Failure
      onretry={() => actor.send({ type: 'retry' })}
    />{/if}
</div>
<div class="row centred">
  {#if !isRight}<button disabled={!puzzle} onclick={() => actor.send({ type: 'show' })}>
      {t.answer}
    </button>{/if}
  <button onclick={() => actor.send({ type: 'next' })}>{t.another}</button>
  {#if isRight}{@render onward()}{/if}
</div>
{#if lesson === 'chords' && !preferences.settings.leftChords}
  <p class="muted centred">{t.leftChordsOff}</p>
{/if}

<style>
  .stage {
    --room-width: min(100vw - 64px, 350px);
    --room-height: 250px;
    min-height: calc(var(--room-width) * 5 / 7 + 1.6rem);
  }

  p {
    margin: 0.25rem 0 0;
  }

  .feedback {
    min-height: 3rem;
    margin: 0.25rem 0 0.5rem;
  }
</style>
