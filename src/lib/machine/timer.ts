import { fromCallback, type EventObject } from 'xstate';

const SECOND = 1000;

/**
 * Sends a `tick` whenever the clock reaches a whole second. Ticks only prompt a redraw: the time
 * itself is a difference of timestamps, so a late or missed tick loses nothing.
 */
export const timer = fromCallback<EventObject, { zeroAt: number }>(({ input, sendBack }) => {
  const schedule = (): ReturnType<typeof setTimeout> =>
    setTimeout(tick, Math.ceil(SECOND - ((performance.now() - input.zeroAt) % SECOND)));
  const tick = (): void => {
    timeout = schedule();
    sendBack({ type: 'tick', at: performance.now() });
  };
  let timeout = schedule();
  return () => clearTimeout(timeout);
});
