import { NO_CELL } from '#lib/core/grid.ts';
import type { MoveEvent } from '#lib/machine/game-events.ts';
import { cellUnder, type Point } from '../view/viewport.ts';
import { framePoint, onInterruption, type Surface } from './surface.ts';

export interface Brush {
  paint(cells: readonly number[]): void;
  /** The stroke is complete. */
  lift(): void;
  /** It was no stroke after all, but the start of a pinch. */
  drop(): void;
}

/** The board for the inputs that go on panning and zooming beside a brush, with one move at most. */
const besideBrush = (surface: Surface, allowed?: MoveEvent['type']): Surface => ({
  frame: surface.frame,
  get cells() {
    return surface.cells;
  },
  get view() {
    return surface.view;
  },
  set view(next) {
    surface.view = next;
  },
  move: (move) => void (move.type === allowed && surface.move(move)),
  press: () => undefined,
  cue: () => undefined,
  point: surface.point,
});

/** A quick hand passes several cells between two events. */
function cellsBetween({ view }: Surface, from: Point, to: Point): number[] {
  const steps = Math.ceil((Math.hypot(to.x - from.x, to.y - from.y) * 2) / view.side) || 1;
  const cells = Array.from({ length: steps + 1 }, (_, step) =>
    cellUnder(view, {
      x: from.x + ((to.x - from.x) * step) / steps,
      y: from.y + ((to.y - from.y) * step) / steps,
    }),
  );
  return [...new Set(cells)].filter((cell) => cell !== NO_CELL);
}

/** How far a press may slip, in CSS pixels, and still paint only the cell where it landed. */
const SLIP = 8;

function listenToBrush(surface: Surface, brush: Brush, signal: AbortSignal): void {
  const { frame } = surface;
  let stroke: { readonly id: number; readonly last: Point; readonly slip: number } | undefined;

  function end(how: 'lift' | 'drop'): void {
    if (stroke) brush[how]();
    stroke = undefined;
  }

  function paint(id: number, from: Point, to: Point, slip: number): void {
    stroke = { id, last: to, slip };
    const cells = cellsBetween(surface, from, to);
    if (cells.length > 0) brush.paint(cells);
  }

  function begin(event: PointerEvent): void {
    if (!event.isPrimary && stroke) return end('drop');
    // These keys turn the left button into a pan or a flag.
    const isOther = event.ctrlKey || event.metaKey || event.altKey;
    if (!event.isPrimary || event.button !== 0 || isOther) return;
    const point = framePoint(surface, event);
    paint(event.pointerId, point, point, SLIP);
  }

  function follow(event: PointerEvent): void {
    if (event.pointerId !== stroke?.id) return;
    if (event.type === 'pointerup' || !(event.buttons & 1)) return end('lift');
    const [{ last, slip }, point] = [stroke, framePoint(surface, event)];
    if (Math.hypot(point.x - last.x, point.y - last.y) > slip) paint(stroke.id, last, point, 0);
  }

  frame.addEventListener('pointerdown', begin, { signal });
  frame.addEventListener('pointermove', follow, { signal });
  frame.addEventListener('pointerup', follow, { signal });
  frame.addEventListener('pointercancel', () => end('drop'), { signal });
  onInterruption(() => end('lift'), signal);
  signal.addEventListener('abort', () => end('lift'));
}

/** Binds a brush, and gives the surfaces that are left to the mouse and to touch. */
export type Painting = (
  surface: Surface,
  signal: AbortSignal,
) => { mouse: Surface; touch: Surface };

export const paintingWith =
  (brush: Brush): Painting =>
  (surface, signal) => {
    listenToBrush(surface, brush, signal);
    return { mouse: besideBrush(surface, 'flag'), touch: besideBrush(surface) };
  };
