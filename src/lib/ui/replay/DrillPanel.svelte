<script lang="ts">
  import { untrack } from 'svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import type { PuzzleActor } from '#lib/machine/puzzle.ts';
  import { reviewText } from '#lib/text/coach/review.ts';
  import type { Lighting } from '../board/view/aria-grid.ts';
  import Explanation from '../coach/Explanation.svelte';
  import { presentPuzzle } from '../coach/puzzle-view.ts';
  import Failure from '../kit/Failure.svelte';

  interface Props {
    drill: PuzzleActor;
    onlight: (lighting: Lighting | undefined) => void;
  }

  const { drill, onlight }: Props = $props();
  const snapshot = useSnapshot(untrack(() => drill));
  const { language } = $derived(preferences);
  const t = $derived(reviewText[language]);
  const { number, count } = $derived(snapshot.current.context);
  const canShow = $derived(snapshot.current.can({ type: 'show' }));
  const shown = $derived(
    presentPuzzle(snapshot.current, language, {
      task: t.task(number + 1, count),
      wrongCell: t.wrong,
    }),
  );

  $effect(() => onlight(shown));
</script>

<div class="row">
  <button
    class={{ primary: !canShow }}
    onclick={() => drill.send({ type: canShow ? 'show' : 'next' })}
  >
    {canShow ? t.answer : t.nextTask}
  </button>
  <button onclick={() => drill.send({ type: 'stop' })}>{t.done}</button>
</div>
<Explanation lines={shown?.lines ?? []} isPraise={snapshot.current.matches({ posed: 'right' })} />
{#if snapshot.current.hasTag('failed')}<Failure
    onretry={() => drill.send({ type: 'retry' })}
  />{/if}
