// An import leaves a note until it ends, and holds a lock. A note without its lock was cut short.
import { IMPORTING, localKeys, readLocal, writeLocal } from './local.ts';
import { hold, lockGame, unlockGame } from './locks.ts';

let underWay: readonly string[] = [];
// What fails because the page is being left has not come to its end.
globalThis.addEventListener?.('pagehide', () => (underWay = []));

export const forgetImport = (name: string): void => void writeLocal(IMPORTING + name, null);

/** Takes the names of all that this page has yet to finish. */
export function noteImports(names: readonly string[]): void {
  for (const name of names.filter((one) => !underWay.includes(one))) {
    writeLocal(IMPORTING + name, true);
    void lockGame(IMPORTING + name);
  }
  for (const name of underWay.filter((one) => !names.includes(one))) {
    forgetImport(name);
    unlockGame(IMPORTING + name);
  }
  underWay = names;
}

/** Tells of each import that was cut short. One that another page is running is waited for. */
export function findCutImports(tell: (name: string) => void): void {
  for (const name of localKeys(IMPORTING)) {
    void hold(IMPORTING + name, new AbortController().signal).then((release) => {
      if (readLocal(IMPORTING + name) && !underWay.includes(name)) tell(name);
      release?.();
    });
  }
}
