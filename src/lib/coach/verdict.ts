import { cellsShowing, FLAG, MINE } from '#lib/core/cell.ts';
import { neighbours } from '#lib/core/grid.ts';
import { isMove, type GameRecord } from '#lib/record/record.ts';
import { startReplay } from '#lib/record/replay.ts';
import type { Argument } from './argument.ts';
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
    }
  /** `cell` is the safe one that was there. */
  | {
      readonly kind: 'needless';
      readonly cell: number;
      readonly risk: number;
      readonly argument?: Argument;
    }
  | {
      readonly kind: 'forced';
      readonly risk: number;
      readonly best: Guess;
      readonly isPoorer: boolean;
    }
  | { readonly kind: 'unknown' };

/** Why a lost game was lost. */
export function verdictOf(record: GameRecord): Verdict {
  const log = record.log.slice(0, record.log.findLastIndex(isMove));
  const move = record.log.findLast(isMove);
  if (!move) return { kind: 'unknown' };
  const { board } = startReplay(record).applyAll(log);
  const view = viewOf(board, { ...record, log: [move] });

  if (move.type !== 'reveal') {
    const flags = cellsShowing(board.cells, FLAG);
    const suspects =
      move.type === 'chord'
        ? neighbours(board, move.cell).filter((cell) => flags.includes(cell))
        : [move.cell, ...flags];
    const wrong = suspects.filter((cell) => board.layout?.[cell] !== MINE).slice(0, 8);
    const argument = wrong.map((cell) => argumentFor(view, cell)).find(Boolean);
    return {
      kind: move.type === 'chord' ? 'wrongFlagChord' : 'wrongFlagLast',
      cell: argument?.cell ?? wrong[0],
      argument,
    };
  }

  const { grade, risk, argument, best, safeCells } = judge(view, board, move);
  if (grade === 'mistake') return { kind: 'provableMine', cell: move.cell, argument };
  if (safeCells) return { kind: 'needless', cell: argument?.cell ?? safeCells[0], risk, argument };
  return best ? { kind: 'forced', risk, best, isPoorer: grade === 'poorer' } : { kind: 'unknown' };
}
