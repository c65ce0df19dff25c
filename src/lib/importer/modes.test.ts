import { expect, test } from 'vitest';
import { drawn, playGame } from '../../../tests/support/games.ts';
import { rawvfText, REPLAYS } from '../../../tests/support/replay-files.ts';
import { makeRules } from '#lib/core/rules.ts';
import { WRITERS } from '#lib/formats/files/write.ts';
import { makeFragment, parseFragment } from '#lib/formats/share.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { competesInKind, gamesByDay, yearsPlayed } from '#lib/progress/statistics.ts';
import { isAssisted } from '#lib/record/labels.ts';
import { summarise } from '#lib/record/summary.ts';
import { historyCsv, playedAt } from '#lib/text/history.ts';
import { openFile, reread } from './open-file.ts';

const FILE_DATE = +new Date(2024, 5, 6);
const open = (name, content) =>
  openFile(name, new Uint8Array(Buffer.from(content)), FILE_DATE).record;
const write = (format, record) => WRITERS[format]({ kind: 'game', record });
const modesOf = ({ origin, rules }) =>
  [...origin.aids, rules.noGuess && 'noGuess', rules.guesses].filter(Boolean).join(' ');
const evfIn = (code) => open('a.evf', REPLAYS['v0.evf'].with(8, code));
const played = recordOf(
  playGame(drawn('..*.'), [
    ['reveal', 0],
    ['reveal', 3],
  ]),
);

test('each number of EVF and RMV is read as its mode', () => {
  const modes = [
    '',
    'known',
    'cheat',
    '',
    '',
    'noGuess',
    'noGuess',
    'strict',
    'forgiven',
    'saved',
    'saved',
  ];
  const rmv = REPLAYS['v2.rmv'];
  const place = Buffer.from(rmv).indexOf(Buffer.from([0, 0, 0, 0, 7, 0, 16])) + 2;
  expect(modes.map((_, code) => modesOf(evfIn(code)))).toEqual(modes);
  expect(modes.map((_, code) => modesOf(open('a.rmv', rmv.with(place, code))))).toEqual(modes);
});

test('RAWVF and MVF name theirs', () => {
  const named = (name) => modesOf(open('a.rawvf', `Mode: ${name}\n${rawvfText()}`));
  expect(['Classic', 'upk', 'Cheat', 'NG'].map(named)).toEqual(['', 'known', 'cheat', 'noGuess']);
  const mvf = Object.values(REPLAYS).find((bytes) => bytes[0] === 0x11 && bytes[27] === 53);
  const files = [mvf, mvf.with(82, 3), mvf.with(82, 4), mvf.with(27, 56)];
  expect(files.map((bytes) => modesOf(open('a.mvf', bytes)))).toEqual([
    '',
    'known',
    'cheat',
    'known',
  ]);
});

test.each([
  [0, false],
  [1, true],
  [2, true],
  [5, false],
  [10, true],
])('a claimed win in mode %i is assisted: %s', (code, hasHelp) => {
  const summary = summarise(evfIn(code));
  expect([isAssisted(summary), competesInKind(summary)]).toEqual([hasHelp, !hasHelp]);
});

test.each([
  ['strict', 7, 'random', { guesses: 'strict' }],
  ['forgiven', 8, 'random', { guesses: 'forgiven' }],
  ['known forgiven', 1, 'seed', { guesses: 'forgiven' }],
  ['known noGuess', 1, 'retry', { noGuess: true }],
  ['hinted noGuess', 2, 'random', { noGuess: true }, [{ type: 'hint', time: 0 }]],
])(
  'a game played here as %s is written as %i, and read back whole',
  (modes, code, kind, options, notes = []) => {
    const record = {
      ...played,
      origin: { kind },
      rules: makeRules('classic', options),
      log: [...notes, ...played.log],
    };
    expect(Buffer.from(write('evf', record)).readUInt16BE(8)).toBe(code);
    const first = open('a.evf', write('evf', record));
    expect([first, open('a.rawvf', write('rawvf', first))].map(modesOf)).toEqual([modes, modes]);
  },
);

test.each(['evf', 'rawvf'])('every imported mode survives %s', (format) => {
  const games = Array.from({ length: 11 }, (_, code) => evfIn(code));
  expect(games.map((game) => modesOf(open(`a.${format}`, write(format, game))))).toEqual(
    games.map(modesOf),
  );
});

test('an EVF file that an earlier release wrote keeps the mode that it meant', () => {
  const file = write('evf', { ...played, origin: { kind: 'random' } });
  expect([9, 10].map((code) => modesOf(open('a.evf', file.with(9, code))))).toEqual([
    'strict',
    'forgiven',
  ]);
});

test.each([
  [1, { caveats: ['known', 'imported'] }],
  [2, { caveats: ['hints', 'imported'], isCheat: true }],
  [8, { caveats: ['forgiven', 'imported'] }],
  [10, { caveats: ['forgiven', 'imported'] }],
])('a challenge from a game in mode %i says so', async (code, rival) => {
  const challenge = await parseFragment('challenge', await makeFragment('challenge', evfIn(code)));
  expect(challenge.origin.rival).toMatchObject(rival);
});

test('an undated replay is shown so, counts on no day, and is exported so', () => {
  const record = open('a.rawvf', rawvfText());
  const game = summarise(record);
  expect([playedAt(game, 'en'), playedAt(game, 'zh')]).toEqual(['Undated', '日期不详']);
  expect(yearsPlayed([game])).toEqual([]);
  expect(gamesByDay([game], 2024).filter(({ games }) => games > 0)).toEqual([]);
  expect(historyCsv([game], 'en')).not.toContain('2024');
  for (const format of ['evf', 'rawvf'])
    expect(open(`a.${format}`, write(format, record)).origin.isUndated).toBe(true);
  expect(yearsPlayed([summarise(open('a.rmv', REPLAYS['v2.rmv']))])).toEqual([2017]);
});

test('a game whose original cannot be read again is kept as it is', () => {
  const record = { ...evfIn(0), original: 'AAAA' };
  expect(reread({ ...record, origin: { ...record.origin, aids: undefined } })).toEqual(record);
});
