<script lang="ts">
  import { dwellsOf } from '#lib/record/dwells.ts';
  import type { Sample } from '#lib/record/trace.ts';
  import type { Viewport } from '#lib/ui/board/view/viewport.ts';

  const { view, samples }: { view: Viewport; samples: readonly Sample[] } = $props();
  // Drawn once in cells, and only moved by a pan or a zoom.
  const points = $derived(samples.map(({ x, y }) => `${x},${y}`).join(' '));
  const dwells = $derived(dwellsOf(samples));
  const { x, y, side, turned } = $derived(view);
</script>

<svg class="overlay" aria-hidden="true" data-testid="whole-path">
  <g transform="matrix({turned ? `0 ${side} ${side} 0` : `${side} 0 0 ${side}`} {x} {y})">
    <polyline {points} />
    {#each dwells as dwell (dwell)}
      <circle cx={dwell.x} cy={dwell.y} r={Math.min(3, Math.sqrt(dwell.time / 2500))} />
    {/each}
  </g>
</svg>

<style>
  polyline,
  circle {
    stroke: #7326c4b3;
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }

  circle {
    fill: #7326c440;
  }
</style>
