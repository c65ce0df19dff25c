// Turns a proof into the steps that a person needs to hear. What they have flagged goes unsaid.
import { FLAG, isOpen } from '#lib/core/cell.ts';
import type { ProofGrade } from '#lib/core/grade.ts';
import { neighbours } from '#lib/core/grid.ts';
import type { Position } from '#lib/solver/field.ts';
import type { Proof, ProofStep } from '#lib/solver/proofs.ts';
import { patternOf, type Pattern } from './patterns.ts';
import type { Clue, Overlap, Reason } from './reason.ts';

export interface Argument {
  readonly cell: number;
  readonly isMine: boolean;
  readonly grade: ProofGrade;
  readonly pattern: Pattern | undefined;
  readonly reasons: readonly Reason[];
}

const MOST_CLUES_IN_TEAMS = 8;

export const totalNeed = (clues: readonly Clue[]): number =>
  clues.reduce((sum, { need }) => sum + need, 0);

/** Reads a set of numbers like a pair, where it splits into two teams that allow that. */
function overlapOf(clues: readonly Clue[], wanted: readonly number[]): Overlap | undefined {
  for (
    let split = 1;
    clues.length <= MOST_CLUES_IN_TEAMS && split < (1 << clues.length) - 1;
    split++
  ) {
    const [more, less] = [1, 0].map((side) => clues.filter((_, i) => ((split >> i) & 1) === side));
    const [ours, theirs] = [more, less].map((team) => team.flatMap(({ open }) => open));
    if (new Set(ours).size < ours.length || new Set(theirs).size < theirs.length) continue;
    const mines = ours.filter((cell) => !theirs.includes(cell));
    const safe = wanted.filter((cell) => theirs.includes(cell) && !ours.includes(cell));
    if (totalNeed(more) - totalNeed(less) !== mines.length) continue;
    if (!wanted.every((cell) => mines.includes(cell) || safe.includes(cell))) continue;
    return {
      kind: 'overlap',
      clues,
      more,
      less,
      shared: ours.filter((cell) => theirs.includes(cell)),
      mines,
      safe,
    };
  }
}

function reasonOf(
  position: Position,
  step: ProofStep,
  wanted: readonly number[],
  mines: ReadonlySet<number>,
): Reason {
  const given = new Set(step.given);
  const clues = step.clues.map((cell): Clue => {
    const covered = neighbours(position, cell).filter((near) => !isOpen(position.cells[near]));
    const found = covered.filter((near) => given.has(near) && mines.has(near));
    const number = position.cells[cell];
    return {
      cell,
      number,
      need: number - found.length,
      open: covered.filter((near) => !given.has(near)),
    };
  });
  const conclusion = {
    clues,
    safe: wanted.filter((cell) => !mines.has(cell)),
    mines: wanted.filter((cell) => mines.has(cell)),
  };
  if (step.grade === 'single') {
    return step.safe.length > 0
      ? { kind: 'full', ...conclusion }
      : { kind: 'tight', ...conclusion, skipsSafe: given.size > 0 };
  }
  if (step.grade !== 'count') return overlapOf(clues, wanted) ?? { kind: 'trial', ...conclusion };
  const found = step.given.filter((cell) => mines.has(cell));
  return { kind: 'count', ...conclusion, found, minesLeft: position.mines - found.length };
}

export function argumentOf(position: Position, { cell, isMine, grade, steps }: Proof): Argument {
  const mines = new Set(steps.flatMap((step) => step.mines));
  const needed = new Set([cell]);
  const reasons: Reason[] = [];
  // A cell may be concluded by several steps, and belongs to the first.
  const firstStep = new Map(
    steps
      .toReversed()
      .flatMap((step) => [...step.safe, ...step.mines].map((proved) => [proved, step])),
  );
  for (const step of steps.toReversed()) {
    const wanted = [...step.safe, ...step.mines].filter(
      (proved) => needed.has(proved) && firstStep.get(proved) === step,
    );
    if (wanted.length === 0) continue;
    reasons.unshift(reasonOf(position, step, wanted, mines));
    // A count rests on every mine found so far, which is shown on the board but not retold.
    if (step.grade === 'count') break;
    for (const known of step.given)
      if (position.cells[known] !== FLAG || !mines.has(known)) needed.add(known);
  }
  const pattern = reasons.map((reason) => patternOf(position, reason, mines)).find(Boolean);
  return { cell, isMine, grade, pattern, reasons };
}
