import { expect, test } from 'vitest';
import { rarOf, sevenZipOf } from '../../../../tests/support/archives.ts';
import { verdictOf } from '../../../../tests/support/refusal.ts';
import { GBK_NAME, REPLAYS } from '../../../../tests/support/replay-files.ts';
import { ARCHIVES, evfsOf, zipOf } from '../../../../tests/support/shared-forms.ts';
import { isArchive, unpack } from './archive.ts';
import { MOST_ENTRIES } from './limits.ts';
import { parseFile } from './read.ts';

const GAME = REPLAYS['v3.evf'];
const entry = (bytes) => ({ name: 'all', bytes, date: 5 });
const listed = async (bytes) =>
  (await unpack(entry(bytes))).map(({ name, problem }) => problem?.code ?? name);
const files = (count, bytes) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.evf`, bytes]));

/** Rewrites the unpacked size that the directory states for every entry. */
function claiming(zip, size) {
  const copy = Buffer.from(zip);
  for (let at = 0; (at = copy.indexOf('PK\x01\x02', at + 1)) > 0;)
    copy.writeUInt32LE(size, at + 24);
  return copy;
}

test('archives are known by their content, and nothing else is taken for one', async () => {
  expect(Object.values(ARCHIVES).map(entry).every(isArchive)).toBe(true);
  expect(Object.values(REPLAYS).map(entry).some(isArchive)).toBe(false);
});

test('a zip gives its files and sets in order, without clutter', async () => {
  const zip = zipOf({
    录像: { 'b.evf': GAME, '.DS_Store': GAME },
    '__MACOSX/录像/._b.evf': GAME,
    'set.evfs': evfsOf({ 'x.evf': GAME, 'y.evf': ARCHIVES['games.zip'] }),
    'inner.zip': ARCHIVES['games.zip'],
    'film.mp4': new Uint8Array(9e6),
  });
  expect(await listed(zip)).toEqual([
    'all/录像/b.evf',
    'all/set.evfs/x.evf',
    'nestedArchive',
    'nestedArchive',
    'fileTooLarge',
  ]);
  expect((await unpack(entry(zip)))[0]).toMatchObject({ bytes: GAME });
});

test('a name that Chinese Windows zipped is read', async () => {
  const zip = Buffer.from(zipOf({ 'NAME.evf': GAME })).toString('latin1');
  const renamed = Buffer.from(zip.replaceAll('NAME', String.fromCharCode(...GBK_NAME)), 'latin1');
  expect(await listed(renamed)).toEqual(['all/团子.evf']);
});

test('a changed byte, or a false size, is found', async () => {
  const stored = zipOf({ 'a.evf': GAME, 'b.evf': REPLAYS['v2.evf'] }, { level: 0 });
  expect(await listed(stored.with(100, stored[100] ^ 1))).toEqual(['badArchive', 'all/b.evf']);
  expect(await listed(claiming(zipOf({ 'a.evf': new Uint8Array(9e6) }), 100))).toEqual([
    'badArchive',
  ]);
});

const games = { 'a.evf': GAME, 'old/b.avf': REPLAYS['game.avf'], 'c.evf': REPLAYS['v2.evf'] };
const storedZip = (all) => zipOf(all, { level: 0 });

test.each([storedZip, rarOf, sevenZipOf])(
  'an archive gives its files whole, whatever their names',
  async (pack) => {
    const packed = entry(pack({ ...games, '录像.evf': GAME, '录制.evf': GAME, 'Thumbs.db': GAME }));
    expect(isArchive(packed)).toBe(true);
    const entries = await unpack(packed);
    expect(entries.map(({ bytes }) => bytes)).toEqual([...Object.values(games), GAME, GAME]);
    expect(entries[1].name).toBe('all/old/b.avf');
  },
);

// libarchive compares no checksum for a RAR entry that is stored uncompressed.
test.each([storedZip, sevenZipOf])('a damaged entry costs only itself', async (pack) => {
  const packed = pack(games);
  const at = Buffer.from(packed).indexOf(games['old/b.avf']) + 50;
  expect(await listed(packed.with(at, packed[at] ^ 1))).toEqual([
    'all/a.evf',
    'badArchive',
    'all/c.evf',
  ]);
});

test('an entry that cannot be inflated costs only itself', async () => {
  const zip = zipOf({ 'a.evf': GAME, 'b.evf': GAME });
  expect(await listed(zip.with(35, 0xff))).toEqual(['badArchive', 'all/b.evf']);
});

test.each([zipOf, rarOf])(
  'an archive that is cut off keeps its whole games, and says so',
  async (pack) => {
    const packed = pack({ 'a.evf': GAME, 'b.evf': GAME });
    const second = Buffer.from(packed).indexOf('b.evf');
    for (const end of [second - 9, second + 20])
      expect((await listed(packed.slice(0, end))).slice(0, 2)).toEqual(['all/a.evf', 'badArchive']);
  },
);

test('a zip that understates a size in both places is refused, and its neighbour read', async () => {
  const zip = Buffer.from(zipOf({ 'a.evf': new Uint8Array(9e6), 'b.evf': GAME }));
  zip.writeUInt32LE(1000, 22);
  zip.writeUInt32LE(1000, zip.indexOf('PK\x01\x02') + 24);
  expect(await listed(zip)).toEqual(['badArchive', 'all/b.evf']);
});

test('several dealt boards are a set, in which a cut line costs only itself', async () => {
  const line = JSON.stringify({ width: 3, height: 1, mineIndices: [2], start: 0 });
  const lines = `${line}\r\n${line.slice(0, 30)}\r\n${line}\r\n`;
  for (const bytes of [Buffer.from(lines), Buffer.from(`\ufeff${lines}`, 'utf16le')]) {
    const entries = await unpack(entry(bytes));
    const verdicts = entries.map((one) => verdictOf(() => parseFile(one.name, one.bytes)));
    expect(await Promise.all(verdicts)).toEqual(['accepted', 'cutOff', 'accepted']);
  }
  expect(isArchive(entry(Buffer.from(line)))).toBe(false);
});

test('a set that is cut off keeps its whole games', async () => {
  expect(await listed(ARCHIVES['games.evfs'].slice(0, -9))).toEqual(['all/a.evf', 'cutOff']);
});

test.each([
  ['badArchive', () => ARCHIVES['games.zip'].slice(0, 20)],
  ['badArchive', () => sevenZipOf({ 'a.evf': GAME }).slice(0, -9)],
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
