/** A fresh id or seed. `crypto.randomUUID` is missing on plain HTTP, where the game must run too. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
