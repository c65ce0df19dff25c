// A game belongs to one tab at a time, which holds a Web Lock on it. The browser frees the lock
// when the tab ends, however it ends.
const releases = new Map<string, () => void>();

/** Web Locks need HTTPS or localhost. */
export const canLock = (): boolean => 'locks' in navigator;

export const owns = (id: string): boolean => releases.has(id);

/** Resolves to false where another tab keeps the game for longer than `waitMs`. */
export function claim(id: string, waitMs = 0): Promise<boolean> {
  if (owns(id) || !canLock()) return Promise.resolve(true);
  const options = waitMs > 0 ? { signal: AbortSignal.timeout(waitMs) } : { ifAvailable: true };
  return new Promise((resolve) => {
    navigator.locks
      .request(`tuanzi ${id}`, options, (lock) => {
        resolve(lock !== null);
        return lock && new Promise<void>((free) => releases.set(id, free));
      })
      // Where site data is blocked locks are too, and there is nothing stored to fight over.
      .catch((error: DOMException) => resolve(error.name === 'SecurityError'));
  });
}

export function release(id: string): void {
  releases.get(id)?.();
  releases.delete(id);
}

/** Runs `work` while no other tab has the game. Resolves to undefined where one does. */
export async function withGame<T>(id: string, work: () => Promise<T>): Promise<T | undefined> {
  const wasOurs = owns(id);
  if (!(await claim(id))) return undefined;
  try {
    return await work();
  } finally {
    if (!wasOurs) release(id);
  }
}
