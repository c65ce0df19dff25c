import { sweep } from '../../../tests/support/sweep.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGame, drawn, playGame } from '../../../tests/support/games.ts';
import { verdictOf } from '../../../tests/support/refusal.ts';
import { seededRandom } from '#lib/core/random.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { replay } from '#lib/record/replay.ts';
import { makeBackup } from './backup.ts';
import { parseBackup } from '../../../tests/support/backups.ts';
import { makeBase64 } from './base64.ts';
import { jsonLine, seal } from './envelope.ts';
import { parseRecord } from './record-schema.ts';
import { challengeSetup, makeFragment, parseFragment } from './share.ts';

const won = playGame(drawn('..*.'), [
  ['flag', 2],
  ['reveal', 0],
  ['reveal', 3],
]);
const record = { ...recordOf(won), trace: [0, 8, 8, 1, 40, 3, -2, 0] };
const fragmentOf = async (blob) => `#game=${makeBase64(new Uint8Array(await blob.arrayBuffer()))}`;

test('any game equals its replay, also through a link and a backup', async () => {
  await fc.assert(
    fc.asyncProperty(anyGame, fc.boolean(), async ({ setup, moves }, isDealt) => {
      const { width, height } = setup;
      const mines =
        setup.rules.firstClick === 'opening'
          ? Math.min(setup.mines, Math.max(0, width * height - 9))
          : setup.mines;
      const game = playGame(isDealt ? { ...setup, mines, layout: undefined } : setup, moves);
      const stored = recordOf(game);
      const [file] = await makeBackup({ sound: true }, [{ game: stored }]);
      const backup = await parseBackup(file);
      expect(backup.settings).toEqual({ sound: true });
      const linked = await parseFragment('game', await makeFragment('game', stored));
      for (const copy of [stored, linked, backup.games[0]]) {
        expect(copy).toEqual(stored);
        expect(replay(copy).board).toEqual(game.board);
      }
    }),
  );
});

test('a challenge carries the board, its start and the result, but no moves', async () => {
  const challenge = await parseFragment('challenge', await makeFragment('challenge', record));
  expect(challenge.log).toEqual([]);
  expect(challengeSetup(challenge)).toMatchObject({
    layout: won.board.layout,
    start: 0,
    origin: { kind: 'challenge', rival: { won: true, time: 250, bv3: 2, clicks: 3 } },
  });
});

test('a game too long for a link gets none', async () => {
  const random = seededRandom('long');
  const trace = Array.from({ length: 80_000 }, () => random(99));
  expect(await makeFragment('game', { ...record, trace })).toBeNull();
});

test('a link or backup cut at any point says that it is cut off', async () => {
  const fragment = await makeFragment('game', record);
  for (let end = '#game='.length; end < fragment.length; end++) {
    expect(await verdictOf(() => parseFragment('game', fragment.slice(0, end)))).toBe('cutOff');
  }
  const [file] = await makeBackup({}, [{ game: record }]);
  for (let end = 1; end < file.size; end++) {
    expect(await verdictOf(() => parseBackup(file.slice(0, end)))).toBe('cutOff');
  }
});

test('fuzzed bytes give the same game or a clean refusal', async () => {
  const fragment = await makeFragment('game', record);
  const [file] = await makeBackup({}, [{ game: record }]);
  const original = new Uint8Array(await file.arrayBuffer());
  const verdicts = new Set();
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.integer({ min: 33, max: 255 }), async (place, byte) => {
      const at = place % fragment.length;
      const changed = fragment.slice(0, at) + String.fromCharCode(byte) + fragment.slice(at + 1);
      const bytes = original.with(place % original.length, byte);
      verdicts.add(
        await verdictOf(async () => expect(await parseFragment('game', changed)).toEqual(record)),
      );
      verdicts.add(
        await verdictOf(async () =>
          expect((await parseBackup(new Blob([bytes]))).games).toEqual([record]),
        ),
      );
    }),
    { numRuns: sweep(100, 400) },
  );
  expect(verdicts).toContain('altered');
});

test('fuzzed fields give a game that replays, or a clean refusal', async () => {
  const values = fc.oneof(
    fc.jsonValue(),
    fc.integer({ min: -2, max: 9 }),
    fc.constantFrom('undo', 'flags', 'vv', 1e9),
  );
  const paths = [
    ...Object.keys(record).map((key) => [key]),
    ...Object.keys(record.rules).map((key) => ['rules', key]),
    ...['type', 'cell', 'time'].map((key) => ['log', 1, key]),
    ['origin', 'kind'],
  ];
  const verdicts = new Set();
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...paths), values, async (path, value) => {
      const changed = structuredClone(record);
      path.slice(0, -1).reduce((object, key) => object[key], changed)[path.at(-1)] = value;
      verdicts.add(await verdictOf(() => replay(parseRecord(changed))));
    }),
    { numRuns: sweep(400, 2000) },
  );
  expect([...verdicts]).toEqual(expect.arrayContaining(['accepted', 'badRecord', 'newerVersion']));
});

test('a small link that unpacks to too much is refused', async () => {
  const bomb = await fragmentOf(await seal('game', [' '.repeat(20e6)]));
  expect(bomb.length).toBeLessThan(32_000);
  expect(await verdictOf(() => parseFragment('game', bomb))).toBe('tooLarge');
});

test('a short log that reopens a huge board for ever is refused', async () => {
  const log = Array(500)
    .fill([
      { type: 'reveal', cell: 0, time: 0 },
      { type: 'undo', time: 0 },
    ])
    .flat();
  const size = { width: 1000, height: 1000, mines: 0, layout: '0'.repeat(200_000) };
  const endless = { ...record, ...size, origin: { kind: 'practice' }, log };
  expect(await verdictOf(() => parseRecord(endless))).toBe('badRecord');
});

test('newer data, and one bad game among good ones, refuse the whole backup', async () => {
  const backupOf = async (game) => (await makeBackup({}, [{ game: record }, { game }]))[0];
  expect(
    await verdictOf(async () =>
      parseBackup(await backupOf({ ...record, version: record.version + 1 })),
    ),
  ).toBe('newerVersion');
  expect(await verdictOf(async () => parseBackup(await backupOf({ ...record, mines: 3 })))).toBe(
    'badRecord',
  );
  const newer = await seal('backup', [jsonLine({ settings: { version: 2 } })]);
  expect(await verdictOf(() => parseBackup(newer))).toBe('newerVersion');
});
