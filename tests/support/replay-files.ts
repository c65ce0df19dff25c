// Small files in each outside format, all of one game: on an 8x8 board, a flag and seven clicks.
import { bitPlaces } from '#lib/formats/files/mvf.ts';

const u = (value, length) =>
  Array.from({ length }, (_, i) => Math.floor(value / 256 ** (length - 1 - i)) & 255);
const text = (value) => [...Buffer.from(value)];
const counted = (bytes) => [bytes.length, ...bytes];
const file = (...parts) => Uint8Array.from(parts.flat(3));

/** As column and row: a wall down column 6, and two more behind its top. */
export const MINES = [...[0, 1, 2, 3, 4, 5, 6, 7].map((row) => [6, row]), [7, 0], [7, 1]];
export const MINE_CELLS = MINES.map(([column, row]) => row * 8 + column).sort((a, b) => a - b);

/** Opens the left, flags a mine, and opens the six cells down the right. */
const EVENTS = [
  [0, 'lc', 8, 8],
  [0, 'lr', 8, 8],
  [200, 'mv', 60, 9],
  [400, 'rc', 104, 8],
  [450, 'rr', 104, 8],
  ...[2, 3, 4, 5, 6, 7].flatMap((row) => [
    [row * 300, 'lc', 120, row * 16],
    [row * 300 + 50, 'lr', 120, row * 16],
  ]),
];
export const RESULT = { result: 'won', time: 2150, clicks: 8, bv3: 7 };
/** 团子 in GBK. */
export const GBK_NAME = [0xcd, 0xc5, 0xd7, 0xd3];

const CODES = { mv: 1, lc: 2, lr: 3, rc: 4, rr: 5 };
const board = (origin) => [8, 8, ...u(10, 2), ...MINES.flat().map((place) => place + origin)];
const bitmap = Array.from({ length: 8 }, (_, row) => (row < 2 ? 3 : 2));

function snapshots() {
  let buttons = 0;
  return EVENTS.map(([time, kind, x, y]) => {
    buttons = { lc: 1, rc: 4, mv: buttons }[kind] ?? 0;
    return { time, buttons, x, y };
  });
}

function avf() {
  const codes = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17 };
  const events = EVENTS.map(([time, kind, x, y]) => [
    codes[kind],
    0,
    Math.floor(time / 1000) + 1,
    x,
    (time % 1000) / 10,
    0,
    0,
    y,
  ]);
  const info = text('[0|17.4.2018.19:45:57:5503|17.19:46:00:081|B7T9,99]');
  return file(
    [52, 9, 9, 9, 9, 3],
    MINES.map(([column, row]) => [row + 1, column + 1]),
    text('[ '),
    127,
    counted(info),
    [9, 9, 9, 9, 9],
    events,
    u(0, 8),
    text('cs='),
    u(0, 16),
    text('\rSkin: 1\r'),
    GBK_NAME,
    text('\rMinesweeper Arbiter 0.52'),
  );
}

function evf(version) {
  const head = [
    version,
    0x80,
    version === 3 ? [0] : [],
    8,
    8,
    u(10, 2),
    16,
    u(0, 2),
    u(7, 2),
    u(2150, 3),
  ];
  // Version 3 says only that the right button changed.
  const code = (kind) => (version === 3 && kind[0] === 'r' ? 11 : CODES[kind]);
  const events = EVENTS.map(([time, kind, x, y], i) => [
    code(kind),
    u(i && time + 90, 3),
    u(x, 2),
    u(y, 2),
  ]);
  return file(head, text('test\0'), GBK_NAME, u(0, version >= 2 ? 7 : 6), bitmap, events, 255);
}

function rmv(version) {
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  const events = EVENTS.slice(1).map(([time, kind, x, y]) => [
    CODES[kind],
    u(time, 3),
    0,
    u(x + left, 2),
    u(y + top, 2),
    9,
    0,
    0,
  ]);
  const sections = [
    ...(version === 1 ? [text('\n3BV:7#\n')] : []),
    text('test'),
    [0, 1, ...counted(version === 1 ? GBK_NAME : text('团子'))],
    [...u(1.5e9, 4), ...board(0)],
    [],
    version === 1 ? [0, 0, 0, 0] : [0, 0, 0, 0, 7, 0, 16],
    ...(version === 2 ? [[0, 0]] : []),
  ];
  const played = [...events.flat(2), 16, ...u(2150, 3)];
  return file(
    text('*rmv'),
    u(version, 2),
    u(0, version === 1 ? 4 : 6),
    sections.map(({ length }) => u(length, 2)),
    u(played.length, 4),
    u(0, 2),
    sections,
    played,
  );
}

function mvf(size, key, keepsFirst = true) {
  const places = bitPlaces(key, size, keepsFirst);
  const shuffled = snapshots().map(({ time, buttons, x, y }) => {
    const pressed = (buttons & 1) * 4 + (buttons >> 2);
    const value =
      size === 5
        ? pressed +
          y * 2 ** 3 +
          x * 2 ** 12 +
          ((time % 1000) / 10) * 2 ** 21 +
          Math.floor(time / 1000) * 2 ** 28
        : pressed + (y + 32) * 2 ** 3 + (x + 32) * 2 ** 14 + time * 2 ** 25;
    const bytes = Array(size).fill(0);
    places.forEach(
      (place, bit) => (bytes[place >> 3] |= (Math.floor(value / 2 ** bit) % 2) << (place & 7)),
    );
    return bytes;
  });
  const head = Array(size === 5 ? 74 : 71)
    .fill(0)
    .with(0, 0x11)
    .with(1, 0x4d)
    .with(27, size === 5 ? 53 : 55);
  const result = size === 5 ? [0, 2, 15, [7, 7, 7, 0, 1].map((count) => u(count, 2))] : u(2150, 3);
  return file(
    head,
    [3, 1, u(2007, 2), 1, 2, 3, 1, 1],
    result,
    0,
    board(1),
    counted(GBK_NAME),
    u(key, 2),
    u(shuffled.length, 3),
    shuffled,
  );
}

function oldMvf() {
  const plain = snapshots().map(({ time, buttons, x, y }) => [
    Math.floor(time / 1000),
    (time % 1000) / 10,
    buttons,
    u(x, 2),
    u(y, 2),
    0,
  ]);
  return file(board(0), 0, 0, plain, u(0, 11), 0, 2, 15, GBK_NAME, Array(118).fill(32));
}

export const rawvfText = (player = '团子') =>
  [
    `Player: ${player}`,
    'Width: 8',
    'Height: 8',
    'Mines: 10',
    'Time: 2.15',
    'Board:',
    ...bitmap.map((row) => (row === 3 ? '000000**' : '000000*0')),
    'Events:',
    ...EVENTS.map(([time, kind, x, y]) => `${(time / 1000).toFixed(2)} ${kind} (${x} ${y})`),
    '2.15 won',
  ].join('\n');

export const REPLAYS = {
  'game.avf': avf(),
  ...Object.fromEntries([0, 1, 2, 3].map((version) => [`v${version}.evf`, evf(version)])),
  'v1.rmv': rmv(1),
  'v2.rmv': rmv(2),
  '097.mvf': mvf(5, 56_766),
  '2007.mvf': mvf(6, 77),
  'nine-digits.mvf': mvf(6, 2241, false),
  '096.mvf': oldMvf(),
  'game.rawvf': file(text(rawvfText())),
};

export const BOARDS = {
  'board.mbf': file(board(0)),
  'position.mine': file(text('4x3x3\nF2HH\n12HH\n01HH\n')),
  'link.txt': file(text('https://example.test/?b=43&m=g88\n')),
};
