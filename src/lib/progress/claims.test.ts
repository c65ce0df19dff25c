import { expect, test } from 'vitest';
import { whoseGame } from './claims.ts';

test.each([
  [{ origin: 'random' }, true, 'own'],
  [{ origin: 'random' }, false, 'other'],
  [{ origin: 'import', player: 'Ann' }, true, 'own'],
  [{ origin: 'import', player: 'Ann' }, false, 'other'],
  [{ origin: 'import', player: 'Bo' }, true, 'other'],
  [{ origin: 'import', player: '' }, true, 'other'],
])('with Ann claimed, %o (stored: %s) is %s', (game, isStored, whose) => {
  expect(whoseGame(game, isStored, ['Ann'])).toBe(whose);
});
