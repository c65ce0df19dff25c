// Knows one game in two formats. They differ in their clocks' zero and step, in the clicks that
// changed nothing and in the pointer's path, so only the moves that changed the board are compared.
import { sameSize } from '#lib/core/spec.ts';
import { openedCount } from '#lib/core/board.ts';
import type { GameRecord, TimedMove } from './record.ts';
import { startReplay } from './replay.ts';

/** The coarsest clock of any format. */
const CLOCK_STEP_MS = 10;

/** Timed from the first reveal, and at 0 before it. */
function effectiveMoves(record: GameRecord): TimedMove[] {
  const replay = startReplay(record);
  const moves: TimedMove[] = [];
  let zero: number | undefined;
  for (const entry of record.log) {
    replay.apply(entry);
    if (replay.lastMove !== entry) continue;
    if (openedCount(replay.board) > 0 || replay.outcome) zero ??= entry.time;
    moves.push({ ...replay.lastMove, time: entry.time - (zero ?? entry.time) });
  }
  return moves;
}

const nameIn = ({ origin }: GameRecord): string => (origin.kind === 'import' ? origin.player : '');

/** Whether `stored` is the imported game, or that game played further. */
export function holdsGame(stored: GameRecord, imported: GameRecord): boolean {
  const names = [stored, imported].map(nameIn);
  if (!sameSize(stored, imported)) return false;
  if (stored.layout !== imported.layout || (names.every(Boolean) && names[0] !== names[1]))
    return false;
  const [moves, fewer] = [stored, imported].map(effectiveMoves);
  return fewer.every(
    ({ type, cell, time }, index) =>
      moves[index]?.type === type &&
      moves[index].cell === cell &&
      Math.abs(moves[index].time - time) <= CLOCK_STEP_MS,
  );
}
