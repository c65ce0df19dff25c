<script lang="ts">
  import { untrack } from 'svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import type { Cells } from '#lib/core/cell.ts';
  import type { Size } from '#lib/core/grid.ts';
  import type { PuzzleActor } from '#lib/machine/puzzle.ts';
  import { reviewText } from './text/review.ts';
  import type { Lighting } from '#lib/ui/board/view/aria-grid.ts';
  import Explanation from '#lib/ui/coach/Explanation.svelte';
  import { cellsAt, puzzleView } from '#lib/ui/coach/puzzle-view.ts';
  import Stepper from '#lib/ui/coach/Stepper.svelte';
  import { useTelling } from '#lib/ui/coach/telling.svelte.ts';
  import Failure from '#lib/ui/kit/Failure.svelte';

  interface Props {
    drill: PuzzleActor;
    size: Size;
    onlight: (lighting: Lighting | undefined) => void;
    /** What the board should show. */
    oncells: (cells: Cells | undefined) => void;
  }

  const { drill, size, onlight, oncells }: Props = $props();
  const snapshot = useSnapshot(untrack(() => drill));
  const { language } = $derived(preferences);
  const t = $derived(reviewText[language]);
  const { number, count } = $derived(snapshot.current.context);
  const canShow = $derived(snapshot.current.can({ type: 'show' }));
  const view = $derived(puzzleView(snapshot.current, language, t.task(number + 1, count)));

  const telling = useTelling(
    () => size,
    () => view?.scenes ?? [],
  );

  $effect(() => onlight(telling.shown));
  $effect(() => oncells(view && cellsAt(view, telling.step)));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll, so keys must reach it) -->
<div class="telling" tabindex="0">
  <Explanation
    shown={telling.shown}
    isPraise={snapshot.current.matches({ posed: 'right' }) && telling.step === 0}
  />
  {#if snapshot.current.hasTag('failed')}<Failure
      onretry={() => drill.send({ type: 'retry' })}
    />{/if}
</div>
<div class="actions">
  <button
    class={{ primary: !canShow }}
    onclick={() => drill.send({ type: canShow ? 'show' : 'next' })}
  >
    {canShow ? t.answer : t.nextTask}
  </button>
  <button onclick={() => drill.send({ type: 'stop' })}>{t.done}</button>
  <Stepper step={telling.step} count={telling.count} onstep={(to) => (telling.step = to)} />
</div>
