import { afterMove, type Board, type Move } from '#lib/core/board.ts';
import { cellsShowing, FLAG, isOpen, MINE } from '#lib/core/cell.ts';
import { neighbours } from '#lib/core/grid.ts';
import { fairModeOf, isMove, type GameRecord } from '#lib/record/record.ts';
import { startReplay } from '#lib/record/replay.ts';
import { cluesOf, type Argument } from './argument.ts';
import { argumentFor, type Guess } from './hint.ts';
import { judge } from './judge.ts';
import { viewOf } from './view.ts';

export type Verdict =
  | { readonly kind: 'provableMine'; readonly cell: number; readonly argument?: Argument }
  /** The argument is there where the flag was provably wrong. */
  | {
      readonly kind: 'wrongFlagChord' | 'wrongFlagLast';
      readonly cell: number;
      readonly argument?: Argument;
      /** The cells beside the argument's numbers that the chord opened, and that it takes as covered. */
      readonly opened: readonly number[];
    }
  /** `cell` is the safe one that was there. */
  | {
      readonly kind: 'needless';
      readonly cell: number;
      readonly risk: number;
      readonly argument?: Argument;
      /** Where the guess was a chord, as above. */
      readonly opened?: readonly number[];
    }
  | {
      readonly kind: 'forced';
      readonly risk: number;
      readonly best: Guess;
      readonly isPoorer: boolean;
    }
  /** A forced guess among cells that nothing elsewhere could tell apart. */
  | { readonly kind: 'unavoidable'; readonly risk: number; readonly pocket: readonly number[] }
  | { readonly kind: 'unknown' };

const MOST_SUSPECTS = 8;

function openedBeside(argument: Argument | undefined, before: Board, after: Board): number[] {
  const read = new Set(argument && cluesOf(argument).flatMap((cell) => neighbours(before, cell)));
  return [...read].filter((cell) => !isOpen(before.cells[cell]) && isOpen(after.cells[cell]));
}

function wrongFlagVerdict(before: Board, after: Board, move: Move): Verdict {
  const isChord = move.type === 'chord';
  const suspects = isChord
    ? neighbours(before, move.cell).filter((cell) => before.cells[cell] === FLAG)
    : [move.cell, ...cellsShowing(before.cells, FLAG)];
  const wrong = suspects.filter((cell) => before.layout?.[cell] !== MINE).slice(0, MOST_SUSPECTS);
  // The last flag is in view beside the proof. What a chord opened could not be known before it.
  const argument = wrong.map((cell) => argumentFor(isChord ? before : after, cell)).find(Boolean);
  return {
    kind: isChord ? 'wrongFlagChord' : 'wrongFlagLast',
    cell: argument?.cell ?? wrong[0],
    argument,
    opened: openedBeside(argument, before, after),
  };
}

/** Why a lost game was lost. */
export function verdictOf(record: GameRecord): Verdict {
  const log = record.log.slice(0, record.log.findLastIndex(isMove));
  const move = record.log.findLast(isMove);
  if (!move) return { kind: 'unknown' };
  const { board } = startReplay(record).applyAll(log);
  const after = afterMove(board, move, record.rules);
  if (move.type !== 'reveal' && fairModeOf(record) !== 'strict')
    return wrongFlagVerdict(board, after, move);

  const view = viewOf(board, { ...record, log: [move] });
  const { grade, risk, argument, best, safeCells, start, pocket } = judge(view, board, move);
  if (move.type !== 'reveal') {
    // Strict makes a flag wrong because it was a guess, so the guess is what needs explaining.
    if (grade !== 'needless' || !safeCells) return wrongFlagVerdict(board, after, move);
    const chord = move.type === 'chord' && { opened: openedBeside(argument, board, after) };
    return { kind: 'needless', cell: argument?.cell ?? safeCells[0], risk, argument, ...chord };
  }
  if (grade === 'mistake') return { kind: 'provableMine', cell: move.cell, argument };
  if (pocket) return { kind: 'unavoidable', risk, pocket };
  const safe = start ?? argument?.cell ?? safeCells?.[0];
  if (safe !== undefined) return { kind: 'needless', cell: safe, risk, argument };
  return best ? { kind: 'forced', risk, best, isPoorer: grade === 'poorer' } : { kind: 'unknown' };
}
