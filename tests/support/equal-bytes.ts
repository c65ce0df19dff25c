import { expect } from 'vitest';

const isBytes = (value) => value?.constructor === Uint8Array;

// Equal bytes are known at once. All else gets the usual comparison, which lists each index as a key.
expect.addEqualityTesters([
  (a, b) => (isBytes(a) && isBytes(b) && Buffer.compare(a, b) === 0) || undefined,
]);
