<script lang="ts">
  import { areaY } from '@observablehq/plot';
  import { MOVE_GRADES } from '#lib/coach/judge.ts';
  import type { Review } from '#lib/coach/review.ts';
  import { paceOf } from './pace.ts';
  import { timeText } from '#lib/text/coach/time.ts';
  import Chart from '#lib/ui/kit/Chart.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { GRADE_COLOURS, GRADE_SHAPES } from './GradeMark.svelte';

  interface Props {
    review: Review;
    duration: number;
    time: number;
    onjump: (count: number) => void;
  }

  /** Half the scrubber's thumb, so that the two share one scale. */
  const MARGIN = 8;
  const HEIGHT = 32;

  const { review, duration, time, onjump }: Props = $props();
  let width = $state(300);
  const x = (at: number): number => MARGIN + (at / Math.max(1, duration)) * (width - MARGIN * 2);

  const paths = $derived(
    MOVE_GRADES.filter((grade) => grade !== 'safe').map((grade) => {
      const moves = review.moves.filter((move) => move.grade === grade);
      return {
        grade,
        d: moves.map((move) => `M${x(move.time)} 9${GRADE_SHAPES[grade]}`).join(''),
      };
    }),
  );

  // The buttons beside it do the same for the keyboard.
  function jumpNear({ offsetX, offsetY }: PointerEvent): void {
    const notable = review.moves.filter(({ grade }) => grade !== 'safe');
    const away = (move: { time: number }): number => Math.abs(x(move.time) - offsetX);
    const [nearest] = (offsetY < 18 && notable.length > 0 ? notable : review.moves).toSorted(
      (a, b) => away(a) - away(b),
    );
    if (nearest) onjump(nearest.index);
  }
</script>

<div title={timeText[preferences.language].pace} bind:clientWidth={width}>
  <Chart
    label={timeText[preferences.language].pace}
    options={() => ({
      height: HEIGHT,
      margin: 0,
      marginLeft: MARGIN,
      marginRight: MARGIN,
      marginTop: 8,
      axis: null,
      marks: [
        areaY(paceOf(review.moves, duration), {
          x: 'time',
          y: 'pace',
          fill: 'var(--fill)',
          fillOpacity: 0.7,
          curve: 'basis',
        }),
      ],
    })}
  />
  <svg height={HEIGHT} aria-hidden="true" onpointerup={jumpNear}>
    {#each paths as { grade, d } (grade)}<path {d} fill={GRADE_COLOURS[grade]} />{/each}
  </svg>
  <i style:translate="{x(time)}px"></i>
</div>

<style>
  /* The marks and the cursor are separate layers, so that seeking repaints neither. */
  div {
    position: relative;
    overflow: hidden;
    border-radius: calc(var(--radius) / 2);
    background: var(--well);
  }

  svg {
    position: absolute;
    top: 0;
    width: 100%;
    cursor: pointer;
  }

  svg * {
    pointer-events: none;
  }

  i {
    position: absolute;
    inset: 0 auto 0 -1px;
    width: 2px;
    background: var(--ink);
    pointer-events: none;
    will-change: translate;
  }
</style>
