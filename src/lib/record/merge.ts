// The one rule between copies of a game, which every write goes through. A copy gives way only to
// one that holds all of its moves, so a finished game is never lost, and rivals are both kept.
// One that holds an imported file never gives way.
import { makeRules } from '#lib/core/rules.ts';
import { mayMoveMines, categoryOf, type GameRecord, type LogEntry } from './record.ts';

const COPY_MARK = '--';

/** The id that all copies of a game share. The second copy is `ID--2`, and so on. */
export const familyOf = (id: string): string => id.replace(/--\d{1,6}$/, '');

/** Sorts after every id of the family, and before any other id that follows its first. */
export const endOfFamily = (id: string): string => `${familyOf(id)}${COPY_MARK}:`;

export function freeId(id: string, taken: readonly string[]): string {
  for (let copy = 2; ; copy++) {
    const free = familyOf(id) + COPY_MARK + copy;
    if (!taken.includes(free)) return free;
  }
}

const changesBoard = ({ type }: LogEntry): boolean =>
  type !== 'pause' && type !== 'hint' && type !== 'odds';

const isSameEntry = (a: LogEntry, b: LogEntry): boolean =>
  a.type === b.type && a.time === b.time && (!('cell' in a) || ('cell' in b && a.cell === b.cell));

/** Releases and formats differ in the modes that they keep of an imported game. */
const kindOf = (game: GameRecord): string =>
  categoryOf(game, game.origin.kind === 'import' ? makeRules('classic') : game.rules);

const movesOf = ({ log }: GameRecord): LogEntry[] => log.filter(changesBoard);

function hasMovesOf(copy: GameRecord, other: GameRecord): boolean {
  const [moves, fewer] = [copy, other].map(movesOf);
  return (
    kindOf(copy) === kindOf(other) &&
    (other.layout === null ||
      other.layout === copy.layout ||
      moves.slice(fewer.length).some(mayMoveMines)) &&
    fewer.length <= moves.length &&
    fewer.every((entry, index) => isSameEntry(entry, moves[index]))
  );
}

/** Whether `copy` is all that `other` is, or more. */
export function covers(copy: GameRecord, other: GameRecord): boolean {
  const lead =
    movesOf(copy).length - movesOf(other).length ||
    copy.log.length - other.log.length ||
    copy.time - other.time ||
    (copy.trace?.length ?? 0) - (other.trace?.length ?? 0);
  return lead >= 0 && hasMovesOf(copy, other);
}

export interface Family {
  readonly copies: readonly GameRecord[];
  /** The ids of stored copies that this version cannot read, and leaves alone. */
  readonly unread: readonly string[];
}

export interface Merge {
  /** The id that the incoming copy is stored under, or null where it brings nothing new. */
  readonly id: string | null;
  /** A rival that makes way, under its new id. */
  readonly moved?: GameRecord;
  readonly removed: readonly string[];
}

/** A game that `isOnBoard` keeps its id, by which its tab finds it again after a reload. */
export function merge({ copies, unread }: Family, incoming: GameRecord, isOnBoard: boolean): Merge {
  const holdsIt = (copy: GameRecord): boolean =>
    (copy.original ? hasMovesOf : covers)(copy, incoming);
  if (copies.some(holdsIt)) return { id: null, removed: [] };
  const rivals = copies.filter((copy) => copy.original || !covers(incoming, copy));
  const older = copies.filter((copy) => !rivals.includes(copy)).map(({ id }) => id);
  const taken = [...rivals.map(({ id }) => id), ...unread];
  const spare = freeId(incoming.id, taken);
  const keepsId = isOnBoard && !unread.includes(incoming.id);
  const id = keepsId
    ? incoming.id
    : (older[0] ?? (taken.includes(incoming.id) ? spare : incoming.id));
  const holder = rivals.find((rival) => rival.id === id);
  const moved = holder && { ...holder, id: spare };
  return { id, moved, removed: older.filter((old) => old !== id && old !== moved?.id) };
}
