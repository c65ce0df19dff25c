// How a tab hears that another tab, or a worker, has changed what is stored.
export type StoredChange = 'games' | 'training';

const CHANNEL = 'tuanzi';
/** An import makes thousands of changes, and each one that is heard has a list read again. */
const QUIET_MS = 1000;

/** A channel does not hear itself. */
let listening: BroadcastChannel | undefined;

export function tellOtherTabs(change: StoredChange): void {
  const channel = listening ?? new BroadcastChannel(CHANNEL);
  channel.postMessage(change);
  if (!listening) channel.close();
}

/** Hears of a change at once, and of those that follow it closely as one. */
export function onChange(change: StoredChange, hear: () => void): void {
  let heard = 0;
  function tell(): void {
    hear();
    heard = 1;
    setTimeout(() => (heard > 1 ? tell() : (heard = 0)), QUIET_MS);
  }
  listening ??= new BroadcastChannel(CHANNEL);
  listening.addEventListener('message', ({ data }) => data === change && heard++ === 0 && tell());
}
