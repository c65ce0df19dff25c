// Web Storage as JSON. Even naming `localStorage` throws where site data is blocked.
type Shelf = 'localStorage' | 'sessionStorage';

const PREFIX = 'tuanzi.';

export function readLocal(key: string, shelf: Shelf = 'localStorage'): unknown {
  try {
    return JSON.parse(window[shelf].getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/** Null removes the key. Returns whether the write went through. */
export function writeLocal(key: string, value: unknown, shelf: Shelf = 'localStorage'): boolean {
  try {
    if (value === null) window[shelf].removeItem(PREFIX + key);
    else window[shelf].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function localKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}
