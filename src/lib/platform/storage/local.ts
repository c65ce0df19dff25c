// Web Storage as JSON. Even naming `localStorage` throws where site data is blocked.
type StorageArea = 'localStorage' | 'sessionStorage';

const PREFIX = 'tuanzi.';

/** Set in the tab's own storage while it restores a backup, so that a reload can tell of it. */
export const RESTORING = 'restoring';

export function readLocal(key: string, area: StorageArea = 'localStorage'): unknown {
  try {
    return JSON.parse(window[area].getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/** Null removes the key. Returns whether the write went through. */
export function writeLocal(
  key: string,
  value: unknown,
  area: StorageArea = 'localStorage',
): boolean {
  try {
    if (value === null) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, JSON.stringify(value));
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
