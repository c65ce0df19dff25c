// AVF, from Minesweeper Arbiter. It has no specification, and parts are found by scanning.
import { cellAt } from '#lib/core/grid.ts';
import { refuse } from '#lib/core/problem.ts';
import { PRESETS, type Spec } from '#lib/core/spec.ts';
import { ascii, ByteReader } from './bytes.ts';
import {
  checkedBoard,
  parseSeconds,
  parseStamp,
  USUAL_CELL_SIDE,
  type RawEventKind,
  type RawEvent,
  type ReplayFile,
} from './replay-file.ts';
import { guessedText } from './text-file.ts';

const LEVELS: Record<number, Spec | undefined> = {
  3: { width: 8, height: 8, mines: 10 },
  4: PRESETS.intermediate,
  5: PRESETS.expert,
};
const CUSTOM = 6;

const CODES: Record<number, RawEventKind | undefined> = {
  1: 'mv',
  3: 'lc',
  5: 'lr',
  21: 'lr',
  9: 'rc',
  17: 'rr',
  145: 'rr',
  33: 'mc',
  65: 'mr',
  193: 'mr',
  11: 'sc',
};

const MARKS_ON = 17;
const CHECKSUM_BYTES = 'cs='.length + 17;
const INFO_BLOCK = /\[[0-3]\|[^\]]{0,250}\]/;
/** The info block follows the mines within this many bytes. */
const INFO_REACH = 1000;

export const looksLikeAvf = (bytes: Uint8Array): boolean =>
  bytes[5] >= 3 &&
  bytes[5] <= CUSTOM &&
  INFO_BLOCK.test(ascii(bytes.subarray(0, 2 ** 17 + INFO_REACH)));

function readEvents(reader: ByteReader): RawEvent[] {
  const events: RawEvent[] = [];
  for (;;) {
    const [code, xHigh, secondsLow, xLow, hundredths, yHigh, secondsHigh, yLow] = reader.take(8);
    const seconds = secondsHigh * 256 + secondsLow;
    if (seconds === 0) return events;
    const kind = CODES[code] ?? refuse({ code: 'unknownEvent', name: String(code) });
    events.push({
      time: (seconds - 1) * 1000 + hundredths * 10,
      kind,
      x: xHigh * 256 + xLow,
      y: yHigh * 256 + yLow,
    });
  }
}

/** The footer ends with the player's line and then the program's. */
function readPlayer(rest: Uint8Array): string {
  const checksum = ascii(rest).indexOf('cs=');
  const footer = rest.subarray(checksum + CHECKSUM_BYTES);
  const programLine = footer.subarray(0, -2).lastIndexOf(13);
  const isWhole =
    checksum >= 0 && programLine >= 0 && /sweeper/i.test(ascii(footer.subarray(programLine)));
  if (!isWhole) refuse({ code: 'cutOff' });
  const before = footer.subarray(0, programLine);
  return guessedText(before.subarray(before.lastIndexOf(13) + 1));
}

export function parseAvf(bytes: Uint8Array): ReplayFile {
  const reader = new ByteReader(bytes).skip(5);
  const level = reader.u8();
  const spec =
    level === CUSTOM
      ? { width: reader.u8() + 1, height: reader.u8() + 1, mines: reader.u16() }
      : (LEVELS[level] ?? refuse({ code: 'unknownLevel', name: String(level) }));
  const board = checkedBoard(
    spec,
    Array.from({ length: spec.mines }, () => cellAt(spec, reader.u8() - 1, reader.u8() - 1)),
  );

  const info =
    INFO_BLOCK.exec(ascii(bytes.subarray(reader.at, reader.at + INFO_REACH))) ??
    refuse({ code: 'cutOff' });
  const questionMarks = bytes[reader.at + info.index - 2] === MARKS_ON;
  reader.skip(info.index + info[0].length);
  while (bytes[reader.at + 1] > 1 || bytes[reader.at + 2] !== 1) reader.skip(1);
  const events = readEvents(reader);

  const [, bv3, shownTime] = /B(\d+)T([\d.,]+)\]/.exec(info[0]) ?? [];
  return {
    ...board,
    cellSide: USUAL_CELL_SIDE,
    events,
    questionMarks,
    player: readPlayer(reader.take(reader.left)),
    date: info[0].split('|').map(parseStamp).find(Boolean),
    // Arbiter's clock starts at 1.
    claims: bv3 ? { bv3: Number(bv3), time: parseSeconds(shownTime) - 1000 } : {},
  };
}
