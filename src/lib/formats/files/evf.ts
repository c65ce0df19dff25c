// EVF versions 0 to 4, from Metasweeper.
import { cellCount } from '#lib/core/grid.ts';
import { refuse } from '#lib/core/problem.ts';
import { checkSize, type Spec } from '#lib/core/spec.ts';
import type { GivenBoard } from '../board-link.ts';
import { ascii, ByteReader } from './bytes.ts';
import { CONVERTED, END, NEWEST, PAUSE, WON } from './evf-codes.ts';
import { modesOfCode, PROGRAM, withListed, type Mode } from './modes.ts';
import {
  checkedBoard,
  buttonsAfter,
  cellsOfBitmap,
  KINDS,
  parseStamp,
  type RawEventKind,
  type RawEvent,
  type ReplayFile,
} from './replay-file.ts';
import { guessedText } from './text-file.ts';

const SMALLEST_CELL = 5;
/** Codes 1 to 9 are the first nine kinds; 10 to 12 say only that a button changed. */
const PLAIN_CODES = 9;
const CHANGES = [
  ['lc', 'lr'],
  ['rc', 'rr'],
  ['mc', 'mr'],
] as const;

/** An earlier release wrote these numbers, with no list. */
const OLD_CODES: Record<number, Mode> = { 9: 'strict', 10: 'forgiven' };

export const looksLikeEvf = (bytes: Uint8Array): boolean => {
  const at = bytes[0] >= 3 ? 3 : 2;
  return bytes[0] <= NEWEST && bytes[at] > 0 && bytes[at + 1] > 0 && bytes[at + 4] >= SMALLEST_CELL;
};

function readMines(reader: ByteReader, spec: Spec): GivenBoard {
  const bitmap = reader.take(Math.ceil(cellCount(spec) / 8));
  return checkedBoard(spec, cellsOfBitmap(bitmap, spec), spec.mines);
}

/** Returns a reader of mouse codes, which remembers the buttons that are down. */
function kindReader(): (code: number) => RawEventKind {
  let buttons = 0;
  return (code) => {
    const button = code - PLAIN_CODES - 1;
    if (button >= CHANGES.length) refuse({ code: 'unknownEvent', name: String(code) });
    const kind = button < 0 ? KINDS[code - 1] : CHANGES[button][(buttons >> button) & 1];
    buttons = buttonsAfter(buttons, kind);
    return kind;
  };
}

function readAbsoluteEvents(reader: ByteReader): RawEvent[] {
  const kindOf = kindReader();
  const events: RawEvent[] = [];
  let code = reader.u8();
  for (; code !== END && code !== PAUSE; code = reader.u8()) {
    events.push({ kind: kindOf(code), time: reader.uint(3), x: reader.u16(), y: reader.u16() });
  }
  reader.skip(code === END ? 32 : 0);
  return events;
}

function readRelativeEvents(reader: ByteReader): RawEvent[] {
  const kindOf = kindReader();
  const events: RawEvent[] = [];
  let [time, x, y] = [0, 0, 0];
  for (let code = reader.u8(); code !== END; code = reader.u8()) {
    time += code === PAUSE ? reader.u16() : reader.u8();
    // The codes from 81 on tell of the game, the cells and metrics, which replaying finds anew.
    if (code >= 100 && code < 200) reader.skip(2);
    else if (code === 200) reader.skip(10);
    else if (code === 201) reader.skip(2).terminated();
    else if (![PAUSE, 81, 82, 83, 99].includes(code)) {
      events.push({ time, kind: kindOf(code), x: (x += reader.i16()), y: (y += reader.i16()) });
    }
  }
  reader.skip(reader.u16());
  return events;
}

type Body = GivenBoard &
  Pick<ReplayFile, 'player' | 'date' | 'events'> & {
    /** In a file written here, the list of its modes. */
    readonly listed?: string;
  };

function readOldBody(reader: ByteReader, spec: Spec, version: number): Body {
  const [, player, , , start] = Array.from({ length: version >= 2 ? 8 : 7 }, () =>
    reader.terminated(),
  );
  const board = readMines(reader, spec);
  return {
    ...board,
    player: guessedText(player),
    date: parseStamp(ascii(start)),
    events: readAbsoluteEvents(reader),
  };
}

function readNewBody(reader: ByteReader, spec: Spec, isConverted: boolean): Body {
  const date = Math.floor(reader.skip(2).uint(8) / 1000);
  reader.skip(8);
  const texts = Array.from({ length: isConverted ? 6 : 4 }, () => reader.terminated());
  const board = readMines(reader.skip(reader.u16()), spec);
  for (let names = reader.u16(); names > 0; names--) reader.terminated();
  return {
    ...board,
    player: guessedText(texts[texts.length - 3]),
    date,
    listed: ascii(texts[0]) === PROGRAM ? ascii(texts[texts.length - 1]) : undefined,
    events: readRelativeEvents(reader),
  };
}

export function parseEvf(bytes: Uint8Array): ReplayFile {
  const reader = new ByteReader(bytes);
  const version = reader.u8();
  if (version > NEWEST) refuse({ code: 'unknownVersion', name: `EVF ${version}` });
  const summary = reader.u8();
  // Metasweeper has no question marks, whatever its settings byte says.
  reader.skip(version >= 3 ? 1 : 0);
  const spec = { height: reader.u8(), width: reader.u8(), mines: reader.u16() };
  const cellSide = reader.u8();
  checkSize(spec);
  if (cellSide < SMALLEST_CELL)
    refuse({ code: 'badField', name: 'cell size', text: String(cellSide) });
  const code = reader.u16();
  const stated = modesOfCode(code);
  const claims = {
    bv3: reader.u16(),
    time: reader.uint(version === NEWEST ? 4 : 3),
    won: (summary & WON) > 0,
  };
  const { listed, ...body } =
    version === NEWEST
      ? readNewBody(reader, spec, (summary & CONVERTED) > 0)
      : readOldBody(reader, spec, version);
  const modes =
    listed === '' && code in OLD_CODES
      ? [OLD_CODES[code]]
      : withListed(stated, listed ?? '', 'codes');
  return { ...body, cellSide, modes, claims, startsEarly: true };
}
