// The browser's storage in Node, as far as the game uses it.
import 'fake-indexeddb/auto';
import { vi } from 'vitest';

function webStorage() {
  const area = {};
  return Object.setPrototypeOf(area, {
    getItem: (key) => (Object.hasOwn(area, key) ? area[key] : null),
    setItem: (key, value) => void (area[key] = value),
    removeItem: (key) => void Reflect.deleteProperty(area, key),
  });
}

/** An empty profile on plain HTTP, where no lock keeps two tabs apart. */
export function freshStorage(navigator = {}) {
  const areas = { localStorage: webStorage(), sessionStorage: webStorage() };
  const globals = { ...areas, window: areas, navigator, indexedDB: new IDBFactory() };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
}
