import { subset } from 'semver';
import { expect, test } from 'vitest';
import lock from '../package-lock.json' with { type: 'json' };
import manifest from '../package.json' with { type: 'json' };

// The overrides in package.json hold ESLint's cache at versions that still run on Node 20.
test('every dependency runs on every Node that the package claims', () => {
  const stricter = Object.entries(lock.packages).filter(
    ([, { engines }]) => engines?.node && !subset(manifest.engines.node, engines.node),
  );
  expect(stricter.map(([name]) => name)).toEqual([]);
});
