<script lang="ts">
  import { MOVE_GRADES } from '#lib/coach/judge.ts';
  import type { Review } from '#lib/coach/review.ts';
  import { reviewText } from '#lib/text/coach/review.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { GRADE_COLOURS, GRADE_SHAPES } from './GradeMark.svelte';

  interface Props {
    review: Review;
    duration: number;
    time: number;
    onjump: (count: number) => void;
  }

  const MARGIN = 8;

  const { review, duration, time, onjump }: Props = $props();
  let width = $state(300);
  const x = (at: number): number => MARGIN + (at / Math.max(1, duration)) * (width - MARGIN * 2);

  const paths = $derived(
    MOVE_GRADES.map((grade) => {
      const moves = review.moves.filter((move) => move.grade === grade);
      const y = grade === 'safe' ? 27 : 12;
      return {
        grade,
        d: moves.map((move) => `M${x(move.time)} ${y}${GRADE_SHAPES[grade]}`).join(''),
      };
    }),
  );

  // The buttons beside it do the same for the keyboard.
  function jumpNear({ offsetX, offsetY }: PointerEvent): void {
    const notable = review.moves.filter(({ grade }) => grade !== 'safe');
    const away = (move: { time: number }): number => Math.abs(x(move.time) - offsetX);
    const [nearest] = (offsetY < 20 && notable.length > 0 ? notable : review.moves).toSorted(
      (a, b) => away(a) - away(b),
    );
    if (nearest) onjump(nearest.index);
  }
</script>

<div bind:clientWidth={width}>
  <svg
    height="36"
    role="img"
    aria-label={reviewText[preferences.language].timeline}
    onpointerup={jumpNear}
  >
    {#each review.hesitations as { index, time: end, wait } (index)}
      <rect x={x(end - wait)} width={x(end) - x(end - wait)} height="36" />
    {/each}
    {#each paths as { grade, d } (grade)}<path {d} fill={GRADE_COLOURS[grade]} />{/each}
  </svg>
  <i style:translate="{x(time)}px"></i>
</div>

<style>
  /* The marks and the cursor are separate layers, so that seeking repaints neither. */
  div {
    position: relative;
    height: 36px;
    contain: strict;
    will-change: opacity;
  }

  svg {
    display: block;
    width: 100%;
    border-radius: calc(var(--radius) / 2);
    background: var(--well);
    cursor: pointer;
  }

  svg * {
    pointer-events: none;
  }

  rect {
    fill: var(--fill);
    opacity: 0.45;
  }

  i {
    position: absolute;
    inset: 0 auto 0 -1px;
    border-left: 2px solid;
    pointer-events: none;
    will-change: translate;
  }
</style>
