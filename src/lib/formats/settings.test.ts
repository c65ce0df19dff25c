import { expect, test } from 'vitest';
import {
  DEFAULT_SETTINGS,
  makeSettings,
  parseSettings,
  mergeSettings,
  withClaims,
} from './settings.ts';

test('settings round-trip', () => {
  expect(parseSettings(makeSettings(DEFAULT_SETTINGS))).toEqual(DEFAULT_SETTINGS);
});

test('a bad value drops out alone', () => {
  const board = { width: 3, height: 3, mines: 9 };
  const stored = { theme: 'neon', sound: true, holdMs: 5, flagKey: 'p', digKey: 'd', board };
  expect(parseSettings(stored)).toEqual({ sound: true, digKey: 'd' });
});

test.each([null, 7, 'text', []])('%j holds no settings', (stored) => {
  expect(parseSettings(stored)).toEqual({});
});

test('a backup adds its lessons to those done here, and fills only the choices not made here', () => {
  const here = { lessonsDone: ['a', 'b'], sound: false };
  const backup = { lessonsDone: ['b', 'c'], sound: true, holdMs: 200 };
  expect(mergeSettings(here, backup)).toEqual({
    lessonsDone: ['a', 'b', 'c'],
    sound: false,
    holdMs: 200,
  });
});

test('names claimed here and in a backup are all claimed', () => {
  expect(mergeSettings({ claimedNames: ['Ann', ''] }, { claimedNames: ['安', 'Ann'] })).toEqual({
    claimedNames: ['Ann', '', '安'],
  });
});

test('of a claim and its withdrawal the later one holds, whichever is the backup', () => {
  const undated = { claimedNames: ['Ann', '安'], claimDates: [] };
  const withdrawn = withClaims(undated, ['Ann'], false, 100);
  // The clock has been put back.
  const again = withClaims(withdrawn, ['Ann'], true, 50);
  for (const [older, newer] of [
    [undated, withdrawn],
    [withdrawn, again],
  ]) {
    expect(mergeSettings(newer, older)).toEqual(newer);
    expect(mergeSettings(older, parseSettings(JSON.parse(JSON.stringify(newer))))).toEqual(newer);
  }
  expect([withdrawn.claimedNames, again.claimedNames]).toEqual([['安'], ['安', 'Ann']]);
});
