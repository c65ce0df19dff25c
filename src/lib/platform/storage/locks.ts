// A game belongs to one tab at a time, which holds a Web Lock on it. The browser frees the lock
// when the tab ends, however it ends.

/** Ends one hold. The lock goes with the last of them. */
export type Release = () => void;

interface Lock {
  holds: number;
  readonly free: () => void;
}

const held = new Map<string, Lock>();
/** Holds on one game are asked for in turn, or a tab would find its own lock taken. */
const turns = new Map<string, Promise<unknown>>();

/** Web Locks need HTTPS or localhost. */
export const canLock = (): boolean => 'locks' in navigator;

export const owns = (id: string): boolean => held.has(id);

function request(id: string, options: LockOptions): Promise<Lock | null> {
  const unguarded = { holds: 0, free: () => undefined };
  if (!canLock()) return Promise.resolve(unguarded);
  return new Promise((resolve) => {
    navigator.locks
      .request(`tuanzi ${id}`, options, (lock) =>
        lock ? new Promise<void>((free) => resolve({ holds: 0, free })) : resolve(null),
      )
      // Where site data is blocked locks are too, and there is nothing stored to fight over.
      .catch((error: DOMException) => resolve(error.name === 'SecurityError' ? unguarded : null));
  });
}

async function addHold(id: string, options: LockOptions): Promise<Release | null> {
  const lock = held.get(id) ?? (await request(id, options));
  if (!lock) return null;
  held.set(id, lock);
  lock.holds++;
  return () => {
    if (--lock.holds > 0) return;
    held.delete(id);
    lock.free();
  };
}

/** Null where another tab has the game. With a signal, it waits for that tab until the abort. */
export function hold(id: string, signal?: AbortSignal): Promise<Release | null> {
  const options = signal ? { signal } : { ifAvailable: true };
  const turn = (turns.get(id) ?? Promise.resolve()).then(() => addHold(id, options));
  turns.set(id, turn);
  return turn.finally(() => turns.get(id) === turn && turns.delete(id));
}

/** Runs `work` while no other tab has the game. Resolves to undefined where one does. */
export async function withGame<T>(id: string, work: () => Promise<T>): Promise<T | undefined> {
  const release = await hold(id);
  try {
    return release ? await work() : undefined;
  } finally {
    release?.();
  }
}

/** The holds that last while a game is on the board or still to be written. */
const lasting = new Map<string, Promise<Release | null>>();

export async function lockGame(id: string): Promise<void> {
  if (!lasting.has(id)) lasting.set(id, hold(id));
  await lasting.get(id);
}

export function unlockGame(id: string): void {
  void lasting.get(id)?.then((release) => release?.());
  lasting.delete(id);
}
