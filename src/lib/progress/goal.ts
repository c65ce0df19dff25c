import { entriesOf, type TrainingEntry } from '#lib/training/log.ts';

/** The time to beat on a kind of game. The log is in order, so the later choice holds. */
export const goalOf = (log: readonly TrainingEntry[], kind: string): number | undefined =>
  entriesOf(log, 'goal').findLast(({ board }) => board === kind)?.time || undefined;
