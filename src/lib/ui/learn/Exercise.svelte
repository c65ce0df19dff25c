<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { tell } from '#lib/app/announcer.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { usePuzzles } from '#lib/app/puzzles.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import { LESSONS, type Lesson } from '#lib/coach/lesson-names.ts';
  import { ask } from '#lib/platform/worker/client.ts';
  import { randomId } from '#lib/record/id.ts';
  import { lessonText } from '#lib/text/coach/lessons.ts';
  import { puzzleText } from '#lib/text/coach/puzzles.ts';
  import PuzzleStage from '../coach/PuzzleStage.svelte';

  interface Props {
    lesson: Lesson;
    /** Whether the board takes the focus when its first position comes. */
    takesFocus: boolean;
    onsolved: () => void;
    /** The way on, once the position is solved. */
    children: Snippet;
  }

  const { lesson, takesFocus, onsolved, children: onward }: Props = $props();
  const t = $derived(lessonText[preferences.language]);
  const actor = usePuzzles((_, signal) => ask('lesson', { lesson, seed: randomId() }, { signal }));
  const snapshot = useSnapshot(actor);
  let stage: PuzzleStage;

  actor.on('posed', ({ number }) => {
    if (number > 0) return;
    const [title, idea] = t.lessons[lesson];
    tell((speech) => `${speech.sentence(title)} ${idea}`);
    if (takesFocus) stage.focus();
  });

  actor.on('solved', () => onsolved());
  onMount(() => actor.send({ type: 'start', count: Infinity }));
</script>

<PuzzleStage {actor} --stage-shape={5 / 7} bind:this={stage}>
  {#snippet heading()}
    <h2>{LESSONS.indexOf(lesson) + 1}. {t.lessons[lesson][0]}</h2>
    <p>{t.lessons[lesson][1]}</p>
  {/snippet}
  {#snippet buttons()}
    <button onclick={() => actor.send({ type: 'next' })}>{t.another}</button>
    {#if snapshot.current.matches({ posed: 'right' })}
      {@render onward()}
    {:else}
      <button onclick={() => actor.send({ type: 'show' })}>
        {puzzleText[preferences.language].answer}
      </button>
    {/if}
  {/snippet}
</PuzzleStage>

<style>
  p {
    margin: 0;
    font-size: 0.94rem;
    line-height: 1.45;
  }
</style>
