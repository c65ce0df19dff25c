import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import { endOfDay } from '#lib/record/days.ts';
import { sortableDay } from '#lib/text/dates.ts';

/** Timers stand while a computer sleeps, and its clock can be set, so one long wait would not do. */
const LONGEST_WAIT_MS = 30_000;

const follow = createSubscriber((update) => {
  let timeout: ReturnType<typeof setTimeout>;
  function wait(): void {
    const untilMidnight = endOfDay(sortableDay(Date.now())) - Date.now();
    timeout = setTimeout(
      () => {
        update();
        wait();
      },
      Math.min(untilMidnight, LONGEST_WAIT_MS),
    );
  }
  wait();
  const stop = on(document, 'visibilitychange', update);
  return () => {
    clearTimeout(timeout);
    stop();
  };
});

/** Whatever reads it is at most half a minute behind. */
export function currentTime(): number {
  follow();
  return Date.now();
}

/** The local date. Whatever reads it turns over at midnight. */
export const currentDay = (): string => sortableDay(currentTime());
