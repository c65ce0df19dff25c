// MVF, from Minesweeper Clone. It stores snapshots of the buttons, not presses and releases.
import { refuse } from '#lib/core/problem.ts';
import type { Claims } from '#lib/record/origins.ts';
import { ByteReader } from './bytes.ts';
import type { Mode } from './modes.ts';
import { readBoard, USUAL_CELL_SIDE, type RawEvent, type ReplayFile } from './replay-file.ts';
import { guessedText } from './text-file.ts';

interface Snapshot {
  readonly time: number;
  readonly x: number;
  readonly y: number;
  /** Left, right and middle. */
  readonly down: readonly boolean[];
}

const BUTTONS = ['l', 'r', 'm'] as const;
const MODES: Partial<Record<number, Mode>> = { 3: 'known', 4: 'cheat' };
const OLD_SIZES = ['8,8', '16,16', '30,16'];

const hasMagic = (bytes: Uint8Array): boolean => bytes[0] === 0x11 && bytes[1] === 0x4d;
const isModified = (bytes: Uint8Array): boolean => bytes[0] === 0 && bytes[1] === 0;

export const looksLikeMvf = (bytes: Uint8Array): boolean =>
  hasMagic(bytes) || isModified(bytes) || OLD_SIZES.includes(`${bytes[0]},${bytes[1]}`);

function eventsOf(snapshots: readonly Snapshot[]): RawEvent[] {
  const events: RawEvent[] = [];
  let last: Snapshot = { time: 0, x: NaN, y: NaN, down: [false, false, false] };
  for (const snapshot of snapshots) {
    const { time, x, y, down } = snapshot;
    if (x !== last.x || y !== last.y) events.push({ time, kind: 'mv', x, y });
    for (const way of ['c', 'r'] as const) {
      for (const [i, button] of BUTTONS.entries()) {
        if (down[i] !== last.down[i] && down[i] === (way === 'c'))
          events.push({ time, kind: `${button}${way}`, x, y });
      }
    }
    last = snapshot;
  }
  return events;
}

/** Where each logical bit lies in a snapshot. A rare key yields nine digits, of which eight are kept. */
export function bitPlaces(key: number, size: number, keepsFirst: boolean): number[] {
  const { sqrt, sin, cos } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .slice(0, size)
    .map((value) => String(Math.round(Math.abs(value) * 1e8)).padStart(8, '0'))
    .map((text) => (keepsFirst ? text.slice(0, 8) : text.slice(-8)))
    .join('');
  return [...digits].map((_, place) => place).sort((p, q) => Number(digits[p]) - Number(digits[q]));
}

function unshuffle(data: Uint8Array, size: number, places: readonly number[]): Snapshot[] {
  return Array.from({ length: data.length / size }, (_, index) => {
    const field = (first: number, last = first): number => {
      let value = 0;
      for (let bit = last; bit >= first; bit--) {
        value = value * 2 + ((data[index * size + (places[bit] >> 3)] >> (places[bit] & 7)) & 1);
      }
      return value;
    };
    const down = [field(2) > 0, field(0) > 0, field(1) > 0];
    return size === 5
      ? { down, y: field(3, 11), x: field(12, 20), time: field(21, 27) * 10 + field(28, 37) * 1000 }
      : { down, y: field(3, 13) - 32, x: field(14, 24) - 32, time: field(25, 46) };
  });
}

/** Bits read from the wrong places make the clock go back, and the pointer and buttons jump. */
function roughness(snapshots: readonly Snapshot[]): number {
  return snapshots.slice(1).reduce((sum, { time, x, y, down }, i) => {
    const last = snapshots[i];
    const presses = down.filter((isDown, button) => isDown !== last.down[button]).length;
    return (
      sum +
      (time < last.time ? 1e9 : 0) +
      Math.abs(x - last.x) +
      Math.abs(y - last.y) +
      presses * 100
    );
  }, 0);
}

const readHundredths = (reader: ByteReader): number => reader.u16() * 1000 + reader.u8() * 10;

function parseShuffled(reader: ByteReader, is097: boolean): ReplayFile {
  const [month, day, year] = [reader.u8(), reader.u8(), reader.u16()];
  const date = new Date(year, month - 1, day || 1, reader.u8(), reader.u8(), reader.u8()).getTime();
  const mode = MODES[reader.skip(1).u8()];
  const time = is097 ? readHundredths(reader) : reader.uint(3);
  const claims: Claims = is097
    ? { time, bv3: reader.u16(), clicks: reader.skip(2).u16() + reader.u16() + reader.u16() }
    : { time };
  const questionMarks = reader.u8() > 0;
  const board = readBoard(reader, 1);
  const player = guessedText(reader.counted());
  const key = reader.u16();
  const size = is097 ? 5 : 6;
  const data = reader.take(reader.uint(3) * size);
  const [one, other] = [true, false].map((keepsFirst) => bitPlaces(key, size, keepsFirst));
  const readings = (String(one) === String(other) ? [one] : [one, other]).map((places) =>
    unshuffle(data, size, places),
  );
  const [snapshots] = readings.sort((a, b) => roughness(a) - roughness(b));
  return {
    ...board,
    cellSide: USUAL_CELL_SIDE,
    events: eventsOf(snapshots),
    player,
    date,
    modes: mode ? [mode] : [],
    questionMarks,
    claims,
  };
}

/** Up to 0.96 the time and the name are at the end, in one of three ways. */
function readOldTail(bytes: Uint8Array): { at: number; time: number; player: string } {
  const fromEnd = (back: number): number => bytes[bytes.length - back];
  const isDigit = (back: number): boolean => fromEnd(back) >= 48 && fromEnd(back) <= 57;
  const isPadded = [13, 12, 11].every((back) => fromEnd(back) === 32);
  const back = !isDigit(1) && !isDigit(22) ? 125 : isPadded ? 113 : 13;
  const reader = new ByteReader(bytes, bytes.length - back);
  return {
    at: reader.at,
    time: readHundredths(reader),
    player: back > 100 ? guessedText(reader.take(100)) : '',
  };
}

function parseOld(bytes: Uint8Array): ReplayFile {
  const reader = new ByteReader(bytes);
  if (bytes.length > 1 && !looksLikeMvf(bytes)) refuse({ code: 'unknownFormat' });
  const board = readBoard(reader);
  const questionMarks = reader.u8() > 0;
  reader.skip(1);
  const { at: end, time: gameTime, player } = readOldTail(bytes);
  const snapshots: Snapshot[] = [];
  while (reader.at + 8 <= end) {
    const time = reader.u8() * 1000 + reader.u8() * 10;
    const buttons = reader.u8();
    if (time < (snapshots.at(-1)?.time ?? 0) || time > gameTime) break;
    snapshots.push({
      time,
      down: [1, 4, 2].map((bit) => (buttons & bit) > 0),
      x: reader.u16(),
      y: reader.u16(),
    });
    reader.skip(1);
  }
  // Nothing counts the snapshots, so a cut shows only as a time that they do not lead up to.
  const last = snapshots.at(-1);
  if (!last || gameTime - last.time > 1000) refuse({ code: 'cutOff' });
  const events = eventsOf([...snapshots, { ...last, down: [false, false, false] }]);
  return {
    ...board,
    cellSide: USUAL_CELL_SIDE,
    events,
    player,
    questionMarks,
    claims: { time: gameTime },
  };
}

export function parseMvf(bytes: Uint8Array): ReplayFile {
  if (isModified(bytes)) return parseShuffled(new ByteReader(bytes).skip(7), true);
  if (!hasMagic(bytes)) return parseOld(bytes);
  const variant = String.fromCharCode(new ByteReader(bytes).skip(27).u8());
  if (!'5678'.includes(variant)) refuse({ code: 'unknownVersion', name: `MVF ${variant}` });
  const is097 = variant === '5' || variant === '8';
  const file = parseShuffled(new ByteReader(bytes).skip(is097 ? 74 : 71), is097);
  // That variant plays only known boards.
  return variant === '8' ? { ...file, modes: [...(file.modes ?? []), 'known'] } : file;
}
