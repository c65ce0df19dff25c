import { targetsOf } from '#lib/core/board.ts';
import { MINE } from '#lib/core/cell.ts';
import { specOf } from '#lib/core/spec.ts';
import { dailyOrigin } from './days.ts';
import { isMove, type GameRecord, type Setup } from './record.ts';
import { recordLayout, startReplay } from './replay.ts';

/** The marked start, or else the first cell that the player opened, if that was safe. */
export function startOf(record: GameRecord): number | null {
  if (record.start !== null) return record.start;
  const replay = startReplay(record);
  for (const entry of record.log) {
    const [cell] = isMove(entry) ? targetsOf(replay.board, entry) : [];
    if (cell !== undefined) return replay.board.layout?.[cell] === MINE ? null : cell;
    replay.apply(entry);
  }
  return null;
}

/** The same board from the beginning, as a known board. */
export const retryOf = (record: GameRecord): Setup => ({
  ...specOf(record),
  rules: record.rules,
  origin: { kind: 'retry' },
  grade: record.grade,
  layout: recordLayout(record) ?? undefined,
  start: startOf(record) ?? undefined,
});

/** Another try at a daily board or a challenge, which is still that day's or that sender's. */
export function nextTryOf(record: GameRecord, now: number): Setup {
  const { origin, link } = record;
  const next = origin.kind === 'daily' ? dailyOrigin(origin.day, now) : origin;
  return { ...retryOf(record), origin: next, link };
}

/** A new record that stands just before the move that lost. The loss itself stays as it was. */
export function practiceOf(record: GameRecord, id: string, date: number): GameRecord {
  const before = record.log.slice(0, record.log.findLastIndex(isMove));
  const time = before.at(-1)?.time ?? 0;
  // Play goes on under the record's own rules, so a switch of question marks is switched back.
  const isSwitched = before.filter(({ type }) => type === 'marks').length % 2 === 1;
  const { version, rules, layout, grade } = record;
  return {
    version,
    id,
    date,
    ...specOf(record),
    rules,
    layout,
    start: startOf(record),
    ...(grade && { grade }),
    origin: { kind: 'practice' },
    log: isSwitched ? [...before, { type: 'marks', time }] : before,
    time,
  };
}
