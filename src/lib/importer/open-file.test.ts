import { sweep } from '../../../tests/support/sweep.ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyBoard, anyGame, drawn, playGame } from '../../../tests/support/games.ts';
import { verdictOf } from '../../../tests/support/refusal.ts';
import {
  BOARDS,
  GBK_NAME,
  MINE_CELLS,
  rawvfText,
  REPLAYS,
  RESULT,
} from '../../../tests/support/replay-files.ts';
import { ARCHIVES, TEXTS } from '../../../tests/support/shared-forms.ts';
import { mineCellsOf } from '#lib/core/layout.ts';
import { refuse } from '#lib/core/problem.ts';
import { makeRules } from '#lib/core/rules.ts';
import { parseBase64 } from '#lib/formats/base64.ts';
import { isArchive, unpack } from '#lib/formats/files/archive.ts';
import { bitPlaces } from '#lib/formats/files/mvf.ts';
import { WRITERS } from '#lib/formats/files/write.ts';
import { recordLayout, replay } from '#lib/record/replay.ts';
import { competesForBest, summarise } from '#lib/record/summary.ts';
import { disagreements } from '#lib/text/imports.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { openFile } from './open-file.ts';

const open = (name, content) => openFile(name, new Uint8Array(Buffer.from(content)), 0);
async function openAll(name, bytes) {
  const whole = { name, bytes, date: 0 };
  for (const entry of isArchive(whole) ? await unpack(whole) : [whole]) {
    if (entry.problem) refuse(entry.problem);
    open(entry.name, entry.bytes);
  }
}
const written = (format, source) =>
  open(`out.${format}`, WRITERS[format](source, 'http://127.0.0.1/'));

describe.each(Object.entries(REPLAYS))('%s', (name, bytes) => {
  test('replays to its result, keeps its bytes, and sets no best time', () => {
    const { record } = open(name, bytes);
    expect(summarise(record)).toMatchObject({ ...RESULT, player: '团子' });
    expect(mineCellsOf(recordLayout(record))).toEqual(MINE_CELLS);
    expect(parseBase64(record.original)).toEqual(bytes);
    expect(competesForBest(summarise(record))).toBe(false);
  });

  test('is the same under any name', () => {
    for (const other of [
      name.toUpperCase(),
      '我的 录像',
      'wrong.avf',
      'wrong.mbf',
      'wrong.mvf',
      'wrong.txt',
    ]) {
      expect(open(other, bytes)).toEqual(open(name, bytes));
    }
  });
});

// A RAWVF file that ends early is an unfinished game.
test.each(Object.keys(REPLAYS).filter((name) => !name.endsWith('rawvf')))(
  '%s without its end is refused as cut off',
  async (name) => {
    expect(
      await verdictOf(() => open(name, REPLAYS[name].subarray(0, REPLAYS[name].length * 0.7))),
    ).toBe('cutOff');
  },
);

const tathamSave = (desc, game = 'Mines') =>
  Object.entries({
    SAVEFILE: "Simon Tatham's Portable Puzzle Collection",
    GAME: game,
    PARAMS: '9x9n10',
    CPARAMS: '4x4n1',
    SEED: '123',
    DESC: desc,
    MOVE: 'O0,0',
  })
    .map(([key, value]) => `${key.padEnd(8)}:${value.length}:${value}\r\n`)
    .join('');
const dealt = (fields, indent?) =>
  JSON.stringify({ width: 4, height: 4, mineIndices: [14], start: 1, ...fields }, null, indent);

test.each([tathamSave('1,0,u0002'), dealt({}), dealt({}, 2)])('a board is read from %j', (text) => {
  const { board, start } = open('saved', text);
  expect([board.width, board.height, mineCellsOf(board.layout), start]).toEqual([4, 4, [14], 1]);
});

test.each([
  ['tathamSeed', tathamSave('r1,u,0123')],
  ['otherRules', tathamSave('1,0,u0002', 'Net')],
  ['cutOff', tathamSave('1,0,u0002').split('DESC')[0]],
  ['minesPastBoard', dealt({ mineIndices: [16] })],
  ['mineTwice', dealt({ mineIndices: [3, 3] })],
  ['badField', dealt({ start: 14 })],
  ['badField', dealt({ width: '4' })],
  ['badJson', dealt({}).replace('[', '[,')],
])('a saved or dealt board is refused as %s', async (code, text) => {
  expect(await verdictOf(() => open('saved', text))).toBe(code);
});

test('the MVF shuffle gives the published check values', () => {
  expect(bitPlaces(56_766, 5, true).slice(0, 8)).toEqual([0, 3, 9, 17, 27, 30, 6, 8]);
});

test('a claim that the replay does not bear out is shown beside it', () => {
  const { record } = open('game.avf', REPLAYS['game.avf']);
  expect(disagreements(record.origin.claims, summarise(record), 'en')).toEqual([
    'Time: the file says 8.99 s, and the replay gives 2.15 s.',
  ]);
});

const SAVED_AS = {
  'with a byte-order mark': (text) => `\ufeff${text}`,
  'as UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'as big-endian UTF-16 with no mark': (text) => Buffer.from(text, 'utf16le').swap16(),
  'with CRLF, blank lines and trailing spaces': (text) =>
    `\n${text.replaceAll('\n', ' \t\r\n\r\n')}`,
  'with decimal commas': (text) => text.replace(/(\d)\.(\d)/g, '$1,$2'),
  'in GBK': (text) => Buffer.from(text.replace('团子', String.fromCharCode(...GBK_NAME)), 'latin1'),
};

test.each(Object.entries(SAVED_AS))('text saved %s gives the same result', (_, save) => {
  const clean = open('a.rawvf', rawvfText()).record;
  expect({ ...open('a.txt', save(rawvfText())).record, original: clean.original }).toEqual(clean);
  for (const name of ['position.mine', 'link.txt']) {
    expect(open('unnamed', save(String(Buffer.from(BOARDS[name]))))).toEqual(
      open(name, BOARDS[name]),
    );
  }
});

test.each([
  ['Renée Š', 'Ren\xe9e \x8a'],
  ['Größe', 'Gr\xf6\xdfe'],
  ['Jääskö', 'J\xe4\xe4sk\xf6'],
  ['团', '\xcd\xc5'],
  ['团子', String.fromCharCode(...GBK_NAME)],
])('%s is read from its code page, however long the replay', (name, bytes) => {
  const text = rawvfText(bytes) + '\n2.15 mv (8 8)'.repeat(5000);
  expect(open('a.rawvf', Buffer.from(text, 'latin1')).record.origin.player).toBe(name);
});

test.each([
  ['empty', 'a.avf', ''],
  ['unknownFormat', 'photo.png', '\x89PNG and so on'],
  ['unknownFormat', 'game.mvr', [1, 9, 30, 16, 7, 7, 99, 200, 3, 4, 5]],
  ['unknownFormat', 'game.mvr', [8, 8, 0, 10, 200, 200, 1, 1]],
  ['badLine', 'a.txt', `URL: https://example.test/?b=43&m=g88\n${rawvfText()}\n3 zz`],
  ['fileTooLarge', 'a.evf', Buffer.alloc(9e6)],
  ['unknownVersion', 'a.evf', [9, 0, 0]],
  ['otherRules', 'a.evf', REPLAYS['v0.evf'].with(8, 11)],
  ['otherRules', 'a.rawvf', `Lives: 3\n${rawvfText()}`],
  ['otherRules', 'a.rawvf', `${rawvfText()}\nBoard:`],
  ['wrongMineCount', 'a.rawvf', rawvfText().replace('Mines: 10', 'Mines: 11')],
  ['badField', 'a.rawvf', rawvfText().replace('Width: 8', 'Width: wide')],
  ['badLine', 'a.rawvf', rawvfText().replace(' rr ', ' zz ')],
  ['timeGoesBack', 'a.rawvf', rawvfText().replace('0.45', '0.25')],
  ['noReveal', 'a.rawvf', rawvfText().replaceAll(' lr ', ' mv ').replace(' rr ', ' mv ')],
  ['sideOutOfRange', 'a.mine', '99999x99999x1\nH'],
  ['mineTwice', 'a.mbf', [2, 2, 0, 2, 1, 1, 1, 1]],
  ['minesPastBoard', 'a.mbf', [2, 2, 0, 1, 2, 0]],
])('refuses: %s in %s', async (code, name, content) => {
  expect(await verdictOf(() => open(name, content))).toBe(code);
});

test.each(Object.entries({ ...REPLAYS, ...BOARDS, ...TEXTS, ...ARCHIVES }))(
  'fuzzing %s gives a result or a clean refusal',
  async (name, bytes) => {
    const verdicts = new Set();
    const edit = fc.tuple(
      fc.nat(bytes.length - 1),
      fc.oneof(fc.nat(255), fc.constantFrom(0, 255, 48, 57)),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(edit, { maxLength: 4 }),
        fc.option(fc.nat(bytes.length), { freq: 2, nil: undefined }),
        async (edits, end) => {
          const changed = edits
            .reduce((copy, [at, byte]) => copy.with(at, byte), bytes)
            .slice(0, end);
          verdicts.add(await verdictOf(() => openAll(name, changed)));
        },
      ),
      { numRuns: sweep(40, 300) },
    );
    expect(verdicts.size).toBeGreaterThan(2);
  },
);

test.each(['evf', 'rawvf'])(
  'a game round-trips through %s, or is refused for a true reason',
  async (format) => {
    let trips = 0;
    await fc.assert(
      fc.asyncProperty(anyGame, fc.constantFrom(1, 400), async ({ setup, moves }, slowness) => {
        const quick = recordOf(playGame(setup, moves));
        const log = quick.log.map((entry) => ({ ...entry, time: entry.time * slowness }));
        const record = { ...quick, log, time: quick.time * slowness, trace: [0, -9, 5, 0] };
        const source = { kind: 'game', record };
        const { board } = replay(record);
        if ((await verdictOf(() => written(format, source))) === 'cannotWrite') {
          const isUnopened = !board.exploded && board.cells.every((shown) => shown > 8);
          expect(
            record.rules.win === 'flags' ||
              isUnopened ||
              (format === 'evf' && record.rules.questionMarks),
          ).toBe(true);
          return;
        }
        trips++;
        const copy = written(format, source).record;
        expect([copy.log, copy.time, copy.date, replay(copy).board]).toEqual([
          log,
          record.time,
          record.date,
          board,
        ]);
        expect(disagreements(copy.origin.claims, summarise(copy), 'en')).toEqual([]);
      }),
    );
    expect(trips).toBeGreaterThan(40);
  },
);

test('a board round-trips through MBF, a link and .mine, and a position keeps its cells', () => {
  fc.assert(
    fc.property(anyBoard, anyGame, (board, { setup, moves }) => {
      for (const format of ['mbf', 'txt'])
        expect(written(format, { kind: 'board', board }).board).toEqual(board);
      expect(written('mine', { kind: 'board', board }).position).toMatchObject(board);
      const game = playGame(setup, moves);
      const { position } = written('mine', { kind: 'game', record: recordOf(game) });
      expect(position.layout).toEqual(setup.layout);
      expect(position.cells).toEqual(game.board.cells.map((shown) => (shown > 10 ? 9 : shown)));
    }),
  );
});

test('a board too wide for a byte is refused for MBF and EVF, and fits RAWVF', async () => {
  const record = recordOf(
    playGame({ ...drawn(`${'.'.repeat(299)}*`), rules: makeRules('classic') }, [['reveal', 0]]),
  );
  const verdicts = ['mbf', 'evf', 'rawvf'].map((format) =>
    verdictOf(() => written(format, { kind: 'game', record })),
  );
  expect(await Promise.all(verdicts)).toEqual(['cannotWrite', 'cannotWrite', 'accepted']);
});

const oneClick = recordOf(playGame(drawn('..*.'), [['reveal', 0]]));

test.each(['evf', 'rawvf'])(
  '%s is written up to the click limit, and no further',
  async (format) => {
    const verdicts = [20_000, 20_001].map((clicks) => {
      const record = { ...oneClick, log: Array(clicks).fill(oneClick.log[0]) };
      return verdictOf(() => written(format, { kind: 'game', record }));
    });
    expect(await Promise.all(verdicts)).toEqual(['accepted', 'cannotWrite']);
  },
);

test.each([
  ['random', false, 0, 'Classic'],
  ['random', true, 5, 'NG'],
  ['retry', true, 1, 'UPK'],
  ['layout', false, 1, 'UPK'],
])('a %s game, no-guess %s, is written in mode %i', (kind, noGuess, mode, name) => {
  const record = { ...oneClick, origin: { kind }, rules: { ...oneClick.rules, noGuess } };
  expect(Buffer.from(WRITERS.evf({ kind: 'game', record })).readUInt16BE(8)).toBe(mode);
  expect(WRITERS.rawvf({ kind: 'game', record })).toContain(`Mode: ${name}\n`);
});

test('EVF starts at the first reveal, and ends with the game', () => {
  const record = { ...oneClick, log: [{ ...oneClick.log[0], time: 700 }], time: 1000 };
  const file = Buffer.from(WRITERS.evf({ kind: 'game', record }));
  const stamps = [18, 26].map((at) => Number(file.readBigUInt64BE(at)) / 1000 - record.date);
  expect(stamps).toEqual([700, 1000]);
});

test('the largest board fits a link, as a fragment', () => {
  const board = drawn(...Array(1000).fill('.*.......*'.repeat(100)));
  const link = WRITERS.txt({ kind: 'board', board }, 'http://127.0.0.1/');
  expect(new URL(link).search).toBe('');
  const read = open('a.txt', link.replace(/.{76}/g, '$&\n')).board;
  expect(Buffer.from(read.layout).equals(board.layout)).toBe(true);
});
