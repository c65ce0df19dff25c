import { overflows, pannedBy, zoomedBy } from '../view/viewport.ts';
import { framePoint, type Surface } from './surface.ts';

const LINE_PIXELS = 30;

/** The wheel is the page's until the board has been larger than its frame. */
export function listenToWheel(surface: Surface, signal: AbortSignal): void {
  function scroll(event: WheelEvent): void {
    const { view } = surface;
    if (!view.navigator) return;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    const [dx, dy] = [-event.deltaX * unit, -event.deltaY * unit];
    const isOnlyWide = view.extent.height * view.side <= view.frame.height + 1;
    if (event.ctrlKey || event.metaKey) {
      surface.view = zoomedBy(view, 1.003 ** dy, framePoint(surface, event));
    } else if (!overflows(view)) return;
    else if (event.shiftKey || isOnlyWide) surface.view = pannedBy(view, dx + dy, 0);
    else surface.view = pannedBy(view, dx, dy);
    event.preventDefault();
  }
  surface.frame.addEventListener('wheel', scroll, { passive: false, signal });
}
