import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quantileAt, quantileOf } from './quantile.ts';

test('a quantile is the value that sorting puts at its rank', () => {
  const anyValues = fc.array(fc.oneof(fc.nat(3), fc.nat(999)), { maxLength: 3000, size: 'max' });
  fc.assert(
    fc.property(anyValues, fc.nat(100), (values, percent) => {
      const share = percent / 100;
      const sorted = (some) =>
        Float32Array.from(some).sort()[Math.floor(share * (some.length - 1))];
      const places = Int32Array.from(values.keys()).filter((place) => place % 3 > 0);
      expect([
        quantileOf(values, share),
        quantileAt(Float32Array.from(values), places, share),
      ]).toEqual([sorted(values) ?? 0, sorted(values.filter((_, place) => place % 3 > 0)) ?? 0]);
    }),
    { examples: [[[], 50]], numRuns: 100 },
  );
});
