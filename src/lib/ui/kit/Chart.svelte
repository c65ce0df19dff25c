<script lang="ts">
  import { plot, type PlotOptions } from '@observablehq/plot';

  interface Props {
    /** What it shows, for a screen reader. The figures themselves belong in text nearby. */
    label: string;
    options: (width: number) => PlotOptions;
  }

  const { label, options }: Props = $props();
  let width = $state(0);

  function draw(holder: HTMLElement, wanted: PlotOptions): void {
    const chart = plot(wanted);
    // The content security policy allows no style element, so its few rules are below.
    chart.querySelector('style')?.remove();
    chart.setAttribute('aria-hidden', 'true');
    holder.replaceChildren(chart);
  }

  /** Each chart has a task of its own, so that a page of them does not hold up a press. */
  function drawSoon(holder: HTMLElement): (() => void) | undefined {
    if (width === 0) return;
    const turn = setTimeout(draw, 0, holder, { width, ...options(width) });
    return () => clearTimeout(turn);
  }
</script>

<div role="img" aria-label={label} bind:clientWidth={width}><div {@attach drawSoon}></div></div>

<style>
  div {
    min-width: 0;
  }

  div :global(svg) {
    --plot-background: var(--card);
    display: block;
    max-width: 100%;
    font-family: inherit;
    font-size: var(--text-xs);
  }

  div :global(:is(text, tspan)) {
    white-space: pre;
  }
</style>
