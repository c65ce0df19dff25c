import { expect, test } from 'vitest';
import { verdictOf } from '../../../../tests/support/refusal.ts';
import { GBK_NAME, REPLAYS } from '../../../../tests/support/replay-files.ts';
import { ARCHIVES, evfsOf, zipOf } from '../../../../tests/support/shared-forms.ts';
import { isArchive, unpack } from './archive.ts';
import { MOST_ENTRIES } from './limits.ts';

const GAME = REPLAYS['v3.evf'];
const entry = (bytes) => ({ name: 'all', bytes, date: 5 });
const listed = (bytes) => unpack(entry(bytes)).map(({ name, problem }) => problem?.code ?? name);
const files = (count, bytes) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.evf`, bytes]));

/** Rewrites the unpacked size that the directory states for every entry. */
function claiming(zip, size) {
  const copy = Buffer.from(zip);
  for (let at = 0; (at = copy.indexOf('PK\x01\x02', at + 1)) > 0;)
    copy.writeUInt32LE(size, at + 24);
  return copy;
}

test('archives are known by their content, and nothing else is taken for one', () => {
  expect(Object.values(ARCHIVES).map(entry).every(isArchive)).toBe(true);
  expect(Object.values(REPLAYS).map(entry).some(isArchive)).toBe(false);
});

test('a zip gives its files and sets in order, without clutter', () => {
  const zip = zipOf({
    录像: { 'b.evf': GAME, '.DS_Store': GAME },
    '__MACOSX/录像/._b.evf': GAME,
    'set.evfs': evfsOf({ 'x.evf': GAME, 'y.evf': ARCHIVES['games.zip'] }),
    'inner.zip': ARCHIVES['games.zip'],
    'film.mp4': new Uint8Array(9e6),
  });
  expect(listed(zip)).toEqual([
    'all/录像/b.evf',
    'all/set.evfs/x.evf',
    'nestedArchive',
    'nestedArchive',
    'fileTooLarge',
  ]);
  expect(unpack(entry(zip))[0]).toMatchObject({ bytes: GAME, date: +new Date(2020, 0, 2) });
});

test('a name that Chinese Windows zipped is read', () => {
  const zip = Buffer.from(zipOf({ 'NAME.evf': GAME })).toString('latin1');
  const renamed = Buffer.from(zip.replaceAll('NAME', String.fromCharCode(...GBK_NAME)), 'latin1');
  expect(listed(renamed)).toEqual(['all/团子.evf']);
});

test('a changed byte, or a false size, is found', () => {
  const stored = zipOf({ 'a.evf': GAME, 'b.evf': REPLAYS['v2.evf'] }, { level: 0 });
  expect(listed(stored.with(100, stored[100] ^ 1))).toEqual(['badZip', 'all/b.evf']);
  expect(listed(claiming(zipOf({ 'a.evf': new Uint8Array(9e6) }), 100))).toEqual(['badZip']);
});

test('a set that is cut off keeps its whole games', () => {
  expect(listed(ARCHIVES['games.evfs'].slice(0, -9))).toEqual(['all/a.evf', 'cutOff']);
});

test.each([
  ['badZip', () => ARCHIVES['games.zip'].slice(0, -30)],
  ['empty', () => zipOf({})],
  ['tooManyEntries', () => zipOf(files(MOST_ENTRIES + 1, new Uint8Array(1)), { level: 0 })],
  ['tooManyEntries', () => evfsOf(files(MOST_ENTRIES + 1, GAME))],
  [
    'archiveTooLarge',
    () =>
      claiming(
        zipOf(
          files(
            40,
            new Uint8Array(8000).map((_, i) => i),
          ),
          { level: 0 },
        ),
        8e6,
      ),
  ],
])('refuses as %s', async (code, make) => {
  expect(await verdictOf(() => listed(make()))).toBe(code);
});
