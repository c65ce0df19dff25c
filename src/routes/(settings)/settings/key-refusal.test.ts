import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '#lib/formats/settings.ts';
import { keyRefusal } from './key-refusal.ts';

const asDigKey = (key, held = {}) => keyRefusal({ key, ...held }, 'digKey', DEFAULT_SETTINGS);

test.each([
  ['F5', 'noCharacter'],
  ['Backspace', 'noCharacter'],
  ['Dead', 'noCharacter'],
  ['F2', 'newGame'],
  ['P', 'pause'],
  ['Enter', 'open'],
  ['ArrowUp', 'walk'],
  ['f', 'flagKey'],
  [' ', undefined],
  ['1', undefined],
  ['É', undefined],
])('%s as the dig key: %s', (key, refusal) => expect(asDigKey(key)).toBe(refusal));

test('a key held with Ctrl is not taken for the bare key', () => {
  expect(asDigKey('x', { ctrlKey: true })).toBe('combination');
});

test('no character is refused for not being one', () => {
  const printable = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
  expect(printable.filter((key) => asDigKey(key) === 'noCharacter')).toEqual([]);
});
