<script lang="ts">
  import { gridOf, NO_CELL } from '#lib/core/grid.ts';
  import type { Sample } from '#lib/record/trace.ts';
  import {
    inFrame,
    oriented,
    screenPlaceOf,
    type Point,
    type Viewport,
  } from '#lib/ui/board/view/viewport.ts';

  interface Props {
    view: Viewport;
    samples: readonly Sample[];
    time: number;
    /** The latest move's cell, which is all there is of a game played without a pointer. */
    cell: number;
    /** While an explanation needs the numbers under it to be read. */
    isFaint: boolean;
  }

  const TRAIL_MS = 1200;

  const { view, samples, time, cell, isFaint }: Props = $props();

  const placed = (point: Point): Point => inFrame(view, oriented(view, point));

  const trail = $derived.by(() => {
    const end = samples.findLastIndex((sample) => sample.time <= time) + 1;
    let start = Math.max(0, end - 1);
    while (start > 0 && samples[start - 1].time > time - TRAIL_MS) start--;
    return samples.slice(start, end).map((sample) => ({ ...sample, ...placed(sample) }));
  });
  const presses = $derived(
    trail.filter(({ buttons }, i) => i > 0 && buttons & ~trail[i - 1].buttons),
  );
  const tip = $derived(trail.at(-1));
  const middle = $derived.by(() => {
    const { x, y } = screenPlaceOf(view, cell);
    // Rows of hexagons lie to either side of where `inFrame` has them.
    const shift = ((y & 1) - 0.5) * gridOf(view.board).stagger;
    return inFrame(view, { x: x + 0.5 + shift, y: y + 0.5 });
  });
</script>

<svg class="overlay" aria-hidden="true" data-testid="pointer" style:opacity={isFaint ? 0.35 : 1}>
  {#if cell !== NO_CELL}
    <rect
      x={middle.x - view.side / 2 + 1}
      y={middle.y - view.side / 2 + 1}
      width={Math.max(2, view.side - 2)}
      height={Math.max(2, view.side - 2)}
      rx="4"
    />
  {/if}
  {#each ['halo', 'line'] as layer (layer)}
    <polyline class={layer} points={trail.map(({ x, y }) => `${x},${y}`).join(' ')} />
  {/each}
  <!-- A left press is a disc and any other a diamond. -->
  {#each presses as { x, y, buttons }, index (index)}
    <path
      class="press"
      d={buttons === 1 ? `M${x} ${y - 5}a5 5 0 1 0 .01 0z` : `M${x} ${y - 7}l7 7-7 7-7-7z`}
    />
  {/each}
  {#if tip}
    {#if tip.buttons}<circle cx={tip.x} cy={tip.y} r="11" />{/if}
    <path class="arrow" d="M{tip.x} {tip.y}v17l4.5-4 3 7 3-1.5-3-6.5h6z" />
  {/if}
</svg>

<style>
  svg {
    stroke: #7326c4;
    stroke-width: 2;
    will-change: opacity;
  }

  .halo {
    stroke: #fff9;
    stroke-width: 5;
  }

  .press {
    fill: #7326c4;
    stroke: #fff;
    stroke-width: 1.5;
  }

  .arrow {
    fill: #fff;
    stroke: #222;
    stroke-width: 1.3;
  }
</style>
