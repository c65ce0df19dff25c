/** Returns a uniformly drawn integer from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

const RANGE = 2 ** 32;

function hash(text: string, salt: number): number {
  let state = salt;
  for (let i = 0; i < text.length; i++) {
    state = Math.imul(state ^ text.charCodeAt(i), 0x9e3779b1);
    state ^= state >>> 15;
  }
  return state;
}

/** The sfc32 generator. `seed=` links depend on its output, so it must never change. */
export function seededRandom(seed: string): Random {
  // A typed array keeps the state unboxed, which matters when dealing thousands of boards.
  const state = Int32Array.of(hash(seed, 1), hash(seed, 0x51ed27), hash(seed, 0x7f4a7c15), 1);
  const random: Random = (bound) => {
    const b = state[1];
    const c = state[2];
    const sum = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + sum;
    return Math.floor(((sum >>> 0) / RANGE) * bound);
  };
  // Similar seeds start from similar states; a few rounds part them.
  for (let i = 0; i < 16; i++) random(1);
  return random;
}
