import type { Beginning } from './game-context.ts';

/** `crypto.randomUUID` is missing on plain HTTP, where the game must run too. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

/** The chance and the clock that a `new` event carries into the machine. */
export const beginNow = (): Beginning => ({
  id: randomId(),
  seed: randomId(),
  date: Date.now(),
  at: performance.now(),
});
