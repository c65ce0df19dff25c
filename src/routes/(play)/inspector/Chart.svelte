<script lang="ts">
  import type { ChartState } from '#lib/inspect/chart.ts';
  import { inspectText } from './text.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { drawChart, TITLE } from './chart-layout.ts';

  const { chart, active }: { chart: ChartState; active: string } = $props();
  const t = $derived(inspectText[preferences.language]);
  const drawing = $derived(drawChart(chart, t));

  const isActive = (path: string): boolean => path === '' || `${active}.`.startsWith(`${path}.`);
  // Lit arrows go last, so that they lie over those that share their lane.
  const arrows = $derived(
    drawing.arrows.toSorted((a, b) => Number(isActive(a.from)) - Number(isActive(b.from))),
  );

  let drawn: SVGElement;

  // A tall chart scrolls in its own box, which follows the active state. The page stays put.
  $effect(() => {
    const [box, leaf] = [drawn.parentElement, drawn.querySelector(`[data-path="${active}"]`)];
    if (!box || !leaf) return;
    const [outer, inner] = [box.getBoundingClientRect(), leaf.getBoundingClientRect()];
    box.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
  });
</script>

<svg
  bind:this={drawn}
  viewBox="0 0 {drawing.width} {drawing.height}"
  role="img"
  aria-label={t.chart(chart.name, active)}
>
  {#each drawing.boxes as { state, left, top, right, bottom, lines } (state.path)}
    <g
      data-path={state.path}
      data-active={isActive(state.path)}
      class={{ leaf: state.path === active }}
    >
      <rect x={left} y={top} width={right - left} height={bottom - top} rx="7" />
      <text x={left + 7} y={top + TITLE - 5}>
        <tspan class="name">{state.name}</tspan>
        {#if state.isInitial}<tspan>({t.initial})</tspan>{/if}
      </text>
      {#each lines as { y, text, leaves } (y)}
        <text x={leaves ? right - 8 : left + 7} {y} text-anchor={leaves ? 'end' : 'start'}>
          {text}
        </text>
      {/each}
    </g>
  {/each}
  {#each arrows as { from, path } (path)}
    <path d={path} class={{ lit: isActive(from) }} />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-width: 30rem;
    margin: 0 auto;
    fill: var(--ink);
    font-size: 10.5px;
  }

  rect {
    fill: var(--card);
    stroke: var(--line);
  }

  [data-active='true'] rect {
    stroke: var(--accent);
    stroke-width: 1.5;
  }

  .leaf rect {
    fill: var(--fill);
  }

  .leaf {
    fill: var(--on-fill);
  }

  .name {
    font-size: 12.5px;
    font-weight: 700;
  }

  path {
    fill: none;
    stroke: var(--line);
    stroke-width: 1.3;
    stroke-linejoin: round;
  }

  .lit {
    stroke: var(--accent);
  }
</style>
