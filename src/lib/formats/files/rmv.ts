// RMV versions 1 and 2, from Viennasweeper.
import { refuse } from '#lib/core/problem.ts';
import { ascii, ByteReader, startsWith } from './bytes.ts';
import { modesOfCode } from './modes.ts';
import {
  KINDS,
  preFlagAt,
  readBoard,
  USUAL_CELL_SIDE,
  type RawEvent,
  type ReplayFile,
} from './replay-file.ts';
import { legacyText, strictUtf8 } from './text-file.ts';

const [TIMESTAMP, LAST_MOUSE_CODE, LOST, WON, NEITHER, SMALL_MOVE] = [0, 7, 15, 16, 17, 28];

export const looksLikeRmv = (bytes: Uint8Array): boolean => startsWith(bytes, '*rmv');

function readEvents(reader: ByteReader, version: number): Pick<ReplayFile, 'events' | 'claims'> {
  // Version 1 measures from the window's corner.
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  const events: RawEvent[] = [];
  for (;;) {
    const code = reader.u8();
    const last = events.at(-1);
    if (code === TIMESTAMP && version === 1) reader.skip(4);
    else if (code >= 1 && code <= LAST_MOUSE_CODE) {
      const event = {
        kind: KINDS[code - 1],
        time: reader.uint(3),
        x: reader.skip(1).i16() - left,
        y: reader.i16() - top,
      };
      // The press that starts the game is not recorded.
      if (!last && event.kind === 'lr') events.push({ ...event, kind: 'lc' });
      events.push(event);
    } else if (code === SMALL_MOVE && version === 2 && last) {
      const [passed, move] = reader.take(2);
      events.push({
        kind: 'mv',
        time: last.time + passed,
        x: last.x + ((move << 24) >> 28),
        y: last.y + ((move << 28) >> 28),
      });
    } else if (code >= LOST && code <= NEITHER) {
      return { events, claims: { time: reader.uint(3), won: code === WON } };
    } else if (code >= 9 && code < SMALL_MOVE) reader.skip(2);
    else refuse({ code: 'unknownEvent', name: String(code) });
  }
}

export function parseRmv(bytes: Uint8Array): ReplayFile {
  const reader = new ByteReader(bytes).skip(4);
  if (!looksLikeRmv(bytes)) refuse({ code: 'unknownFormat' });
  const version = reader.u16();
  if (version !== 1 && version !== 2) refuse({ code: 'unknownVersion', name: `RMV ${version}` });
  reader.skip(version === 1 ? 4 : 6);
  const sizeWidths = version === 1 ? [2, 2, 2, 2, 2, 2, 0, 4, 2] : [0, 2, 2, 2, 2, 2, 2, 4, 2];
  const sizes = sizeWidths.map((width) => reader.uint(width));
  const [result, , names, mines, preFlags, properties, , recorded] = sizes.map((size) =>
    reader.take(size),
  );

  const [questionMarks, , mode = 0, , fifth, bv3High, statedSide] = properties;
  const modes = modesOfCode(mode);
  const cellSide = version === 1 ? USUAL_CELL_SIDE : statedSide;
  if (!cellSide) refuse({ code: 'badField', name: 'cell size', text: String(cellSide ?? '') });

  const nameReader = new ByteReader(names);
  const decode = version === 2 || fifth === 1 ? strictUtf8 : legacyText;
  const [player = ''] = Array.from(
    { length: nameReader.u16() },
    () => decode(nameReader.counted()) ?? refuse({ code: 'badUtf8' }),
  );

  const boardReader = new ByteReader(mines);
  const date = boardReader.uint(4) * 1000;
  const board = readBoard(boardReader);
  const flagReader = new ByteReader(preFlags);
  const flags = Array.from({ length: preFlags.length > 0 ? flagReader.u16() : 0 }, () =>
    preFlagAt(flagReader.u8(), flagReader.u8(), cellSide),
  );
  const { events, claims } = readEvents(new ByteReader(recorded), version);
  const bv3 = version === 2 ? bv3High * 256 + fifth : Number(/3BV:(\d+)/.exec(ascii(result))?.[1]);
  return {
    ...board,
    cellSide,
    events: [...flags, ...events],
    player,
    date,
    modes,
    questionMarks: questionMarks > 0,
    claims: bv3 ? { ...claims, bv3 } : claims,
  };
}
