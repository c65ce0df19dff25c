// What a record says of its Forgiven or Strict play.
import type { FairMode } from '#lib/core/rules.ts';
import { ORIGINS } from './origins.ts';
import type { GameRecord, LogEntry, RulingNote } from './record.ts';

/** A given layout is never altered, so on one the mode waits for the next fresh board. */
export const fairModeOf = ({
  rules,
  origin,
}: Pick<GameRecord, 'rules' | 'origin'>): FairMode | undefined =>
  ORIGINS[origin.kind].isDealtForPlayer ? rules.guesses : undefined;

export const mayMoveMines = ({ type }: LogEntry): boolean =>
  type === 'forgiven' || type === 'punished';

export const countRulings = (log: readonly LogEntry[], note: RulingNote): number =>
  log.filter(({ type }) => type === note).length;
