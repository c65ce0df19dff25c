// Writes EVF version 4. Apart from the reader, so that exporting loads no encoding detector.
import { MINE } from '#lib/core/cell.ts';
import { refuse } from '#lib/core/problem.ts';
import { bytesOf } from './bytes.ts';
import { END, NEWEST, NO_FLAGS, PAUSE, WON } from './evf-codes.ts';
import { modeCode, PROGRAM } from './modes.ts';
import { checkByteSized, type Playable } from './playable.ts';
import { KINDS, type RawEvent } from './replay-file.ts';

function eventBytes(events: readonly RawEvent[]): number[] {
  let last = { time: events[0].time, x: 0, y: 0 };
  return events.flatMap((event) => {
    const pauses: number[] = [];
    let gap = event.time - last.time;
    for (; gap > 255; gap -= Math.min(gap, 65_535))
      pauses.push(PAUSE, ...bytesOf(Math.min(gap, 65_535), 2));
    const steps = [...bytesOf(event.x - last.x, 2), ...bytesOf(event.y - last.y, 2)];
    last = event;
    return [...pauses, KINDS.indexOf(event.kind) + 1, gap, ...steps];
  });
}

export function makeEvf(game: Playable): Uint8Array<ArrayBuffer> {
  const { width, height, mines, layout, time, date, modes } = checkByteSized(game, 'EVF');
  if (game.usedQuestionMarks)
    refuse({ code: 'cannotWrite', format: 'EVF', because: 'questionMarks' });
  if (time >= 2 ** 32) refuse({ code: 'cannotWrite', format: 'EVF', because: 'length' });
  const bitmap = new Uint8Array(Math.ceil(layout.length / 8));
  for (const [cell, under] of layout.entries())
    if (under === MINE) bitmap[cell >> 3] |= 0x80 >> (cell & 7);
  const text = (value: string): number[] => [...new TextEncoder().encode(value)];
  const summary = (game.isWon ? WON : 0) | (game.placedFlag ? 0 : NO_FLAGS);
  return Uint8Array.from(
    [
      [
        NEWEST,
        summary,
        0,
        height,
        width,
        ...bytesOf(mines, 2),
        game.cellSide,
        ...bytesOf(modeCode(modes), 2),
      ],
      [...bytesOf(game.bv3, 2), ...bytesOf(time, 4), ...text('XX')],
      [0, time].flatMap((passed) => bytesOf(date === undefined ? 0 : (date + passed) * 1000, 8)),
      // After the player come an empty tag, a tag that lists the modes, and an empty device id.
      [...text(`${PROGRAM}\0${game.player}\0\0${modes.join(' ')}\0`), 0, 0],
      [...bitmap, 0, 0],
      eventBytes(game.events.filter(({ kind }) => kind !== 'mt')),
      [END, 0, 0],
    ].flat(),
  );
}
