// Web Storage as JSON. Even naming `localStorage` throws where site data is blocked.
type StorageArea = 'localStorage' | 'sessionStorage';

const PREFIX = 'tuanzi.';

/** Starts the key of each import that has not come to its end. */
export const IMPORTING = 'importing.';
/** The second release noted a restore in the tab's own storage, and its update could cut one. */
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

/** What follows `start` in each key that has it. */
export function localKeys(start: string): string[] {
  const prefix = PREFIX + start;
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(prefix) ? key.slice(prefix.length) : [],
    );
  } catch {
    return [];
  }
}
