<script lang="ts">
  import type { Move } from '#lib/core/board.ts';
  import { COVERED, isOpen, type Cells } from '#lib/core/cell.ts';
  import { block, clamp } from '#lib/core/grid.ts';
  import {
    cellOnScreen,
    screenPlaceOf,
    visibleArea,
    type Viewport,
  } from '#lib/ui/board/view/viewport.ts';

  interface Props {
    view: Viewport;
    cells: Cells;
    zone: readonly number[];
    /** The cells to open. */
    targets: readonly number[];
    /** Clicks to join with a line. */
    path: readonly Move[];
  }

  /** From the frame's edge to an arrow's middle, in pixels. */
  const INSET = 18;

  const { view, cells, zone, targets, path }: Props = $props();
  const lit = $derived(new Set(zone));
  const rim = $derived(new Set(zone.flatMap((cell) => block(view.board, cell))));

  // The numbers and flags around the zone are needed to read it, so they stay bright.
  const shade = $derived.by(() => {
    if (zone.length === 0) return '';
    const area = visibleArea(view);
    let squares = '';
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) {
        const cell = cellOnScreen(view, x, y);
        const isBright = lit.has(cell) || (rim.has(cell) && cells[cell] !== COVERED);
        if (!isBright) squares += `M${x} ${y}h1v1h-1z`;
      }
    }
    return squares;
  });

  const outline = $derived(
    zone
      .flatMap((cell) => {
        const { x, y } = screenPlaceOf(view, cell);
        const edge = (dx: number, dy: number, line: string): string =>
          lit.has(cellOnScreen(view, x + dx, y + dy)) ? '' : line;
        return [
          edge(0, -1, `M${x} ${y}h1`),
          edge(0, 1, `M${x} ${y + 1}h1`),
          edge(-1, 0, `M${x} ${y}v1`),
          edge(1, 0, `M${x + 1} ${y}v1`),
        ];
      })
      .join(''),
  );
  const points = $derived(
    path.map(({ cell }) => screenPlaceOf(view, cell)).map(({ x, y }) => `${x + 0.5},${y + 0.5}`),
  );

  /** At the frame's edge, towards the nearest lit cell that is left to open out of sight. */
  const arrow = $derived.by(() => {
    const { width, height } = view.frame;
    const ways = targets
      .filter((cell) => lit.has(cell) && !isOpen(cells[cell]))
      .map((cell) => screenPlaceOf(view, cell))
      .map(({ x, y }) => ({ x: view.x + (x + 0.5) * view.side, y: view.y + (y + 0.5) * view.side }))
      .filter(({ x, y }) => x < 0 || y < 0 || x > width || y > height)
      .map(({ x, y }) => {
        const [left, top] = [clamp(x, INSET, width - INSET), clamp(y, INSET, height - INSET)];
        const angle = (Math.atan2(y - top, x - left) * 180) / Math.PI;
        const transform = `translate(${left} ${top}) rotate(${angle})`;
        return { transform, length: Math.hypot(x - left, y - top) };
      });
    return ways.sort((a, b) => a.length - b.length).at(0)?.transform;
  });
</script>

<svg class="overlay" aria-hidden="true">
  <g transform="translate({view.x} {view.y}) scale({view.side})">
    <path class="shade" d={shade} />
    <path class="outline" d={outline} />
    <polyline points={points.join(' ')} />
  </g>
  {#if arrow}<path class="arrow" d="M-10 -10L12 0L-10 10L-5 0z" transform={arrow} />{/if}
</svg>

<style>
  svg {
    stroke-linecap: round;
    forced-color-adjust: none;
  }

  .shade {
    fill: var(--page);
    opacity: 0.58;
  }

  .outline {
    stroke: var(--focus);
    stroke-width: 0.1;
  }

  .arrow {
    fill: var(--focus);
    stroke: var(--card);
    stroke-width: 2;
  }

  polyline {
    opacity: 0.55;
    stroke: var(--rival);
    stroke-width: 0.1;
  }
</style>
