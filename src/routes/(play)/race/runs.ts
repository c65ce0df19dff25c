import { rivalOf } from '#lib/formats/share.ts';
import { runOf, type Run } from '#lib/record/race.ts';
import type { GameRecord } from '#lib/record/record.ts';

/** The player's own run, as their link would tell it. A later try is one on a known board. */
export const playedRun = (record: GameRecord, isRepeat = false): Run =>
  runOf(record, rivalOf(isRepeat ? { ...record, origin: { kind: 'retry' } } : record));
