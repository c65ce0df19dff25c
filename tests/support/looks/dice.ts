import { seededRandom } from '#lib/core/random.ts';

/** Seeded draws. Both ends of `whole` can come up. */
export function seededDice(seed) {
  const random = seededRandom(seed);
  return {
    whole: (low, high) => low + random(high - low + 1),
    real: (low, high) => low + (random(10_000) / 10_000) * (high - low),
    chance: (share) => random(10_000) < share * 10_000,
    pick: (choices) => choices[random(choices.length)],
  };
}
