<script lang="ts">
  import { MOVE_GRADES } from '#lib/coach/judge.ts';
  import type { Review } from '#lib/coach/review.ts';
  import { reviewText } from '#lib/text/coach/review.ts';
  import { preferences } from '../shell/preferences.svelte.ts';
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
    <line x1={x(time)} x2={x(time)} y2="36" />
  </svg>
</div>

<style>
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

  line {
    stroke: var(--ink);
    stroke-width: 2;
  }
</style>
