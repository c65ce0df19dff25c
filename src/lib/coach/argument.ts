// Turns a proof into the steps that a person needs to hear. A pass backward picks the steps, and a
// pass forward puts each in terms of what the reader knows by then.
import { cellsShowing, FLAG, isOpen } from '#lib/core/cell.ts';
import type { ProofGrade } from '#lib/core/rules.ts';
import type { Position } from '#lib/solver/field.ts';
import type { Proof, ProofStep } from '#lib/solver/proofs.ts';
import { patternOf } from './patterns.ts';
import { Reader } from './reader.ts';
import { totalNeed, type Clue, type Count, type Overlap, type Reason } from './reason.ts';

export interface Argument {
  readonly cell: number;
  readonly isMine: boolean;
  readonly grade: ProofGrade;
  /** Each rests only on the flags that count and on those before it. The last settles the cell. */
  readonly reasons: readonly Reason[];
}

const MOST_CLUES_IN_TEAMS = 8;

/** The numbers that it reads, in order. */
export const cluesOf = ({ reasons }: Argument): number[] => [
  ...new Set(reasons.flatMap(({ clues }) => clues.map(({ cell }) => cell))),
];

const openOf = (clues: readonly Clue[]): number[] => [
  ...new Set(clues.flatMap(({ open }) => open)),
];

/** What one number settles alone: the wanted cells, or all its cells if more must follow. */
function singleOf(reader: Reader, clue: Clue, wanted: readonly number[]): Reason {
  const { cell, number, need, open } = clue;
  const settled = wanted.every((one) => open.includes(one)) ? wanted : open;
  if (need === 0) {
    const ignoredFlags = number > 0 ? reader.flagsAmong(open) : [];
    return { kind: 'full', clues: [clue], group: open, safe: settled, mines: [], ignoredFlags };
  }
  const covered = reader.coveredAround(cell);
  return {
    kind: 'tight',
    clues: [clue],
    group: covered.filter((near) => reader.knowsMine(near) || !reader.knows(near)),
    safe: [],
    mines: settled,
    ignoredFlags: [],
    skipsSafe: covered.length > number,
  };
}

/** Reads a set of numbers like a pair, where it splits into two teams that allow that. */
function overlapOf(
  reader: Reader,
  clues: readonly Clue[],
  wanted: readonly number[],
): Overlap | undefined {
  if (clues.length > MOST_CLUES_IN_TEAMS) return undefined;
  for (let split = 1; split < (1 << clues.length) - 1; split++) {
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
      group: ours.filter((cell) => theirs.includes(cell)),
      safe,
      mines,
      ignoredFlags: reader.flagsAmong(openOf(clues)),
      more,
      less,
      pattern: clues.length === 2 ? patternOf(reader, more[0], less[0]) : undefined,
    };
  }
}

/** The next thing to say of a step that does not read the mine total. */
function localReason(reader: Reader, step: ProofStep, wanted: readonly number[]): Reason {
  const clues = step.clues.map((cell) => reader.clueAt(cell)).filter(({ open }) => open.length > 0);
  // An earlier step may have left one of a pair's numbers with nothing to choose.
  const plain = clues.find(({ need, open }) => need === 0 || need === open.length);
  if (plain) return singleOf(reader, plain, wanted);
  const overlap = overlapOf(reader, clues, wanted);
  if (overlap) return overlap;
  const group = openOf(clues);
  const { safe, mines } = step;
  return { kind: 'trial', clues, group, safe, mines, ignoredFlags: reader.flagsAmong(group) };
}

function countReason(reader: Reader, step: ProofStep, provedMines: ReadonlySet<number>): Count {
  const { position } = reader;
  const isMine = (cell: number): boolean => provedMines.has(cell) || reader.knowsMine(cell);
  const foundMines = step.given.filter(isMine);
  const foundSafe = step.given.filter((cell) => !isMine(cell));
  reader.learn({ mines: foundMines, safe: foundSafe });
  const clues = step.clues.map((cell) => reader.clueAt(cell));
  const minesLeft = position.mines - foundMines.length;
  const unsettled = (): number[] =>
    [...position.cells.keys()].filter(
      (cell) => !isOpen(position.cells[cell]) && !reader.knows(cell),
    );
  const alone = minesLeft === 0 ? 'noneLeft' : 'allMines';
  return {
    kind: 'count',
    form: clues.length === 0 ? alone : step.usesAllMines ? 'usedUp' : 'trial',
    clues,
    group: clues.length === 0 ? unsettled() : openOf(clues),
    safe: step.safe,
    mines: step.mines,
    ignoredFlags: cellsShowing(position.cells, FLAG).filter((cell) => !reader.knowsMine(cell)),
    foundMines,
    foundSafe,
    minesLeft,
  };
}

/** The steps that the cell rests on, each with those of its cells that a later one takes as known. */
function neededSteps({ cell, steps }: Proof): { step: ProofStep; wanted: number[] }[] {
  if (steps.length === 1) return [{ step: steps[0], wanted: [cell] }];
  const provedBy = ({ safe, mines }: ProofStep): number[] => [...safe, ...mines];
  // A cell may be concluded by several steps, and belongs to the first.
  const firstStep = new Map<number, ProofStep>();
  for (const step of steps.toReversed()) for (const one of provedBy(step)) firstStep.set(one, step);
  const needed = new Set([cell]);
  const found = [];
  for (const step of steps.toReversed()) {
    const wanted = provedBy(step).filter((one) => needed.has(one) && firstStep.get(one) === step);
    if (wanted.length === 0) continue;
    found.push({ step, wanted });
    for (const known of step.given) needed.add(known);
  }
  return found.toReversed();
}

/** `flags` are those that the proof was given as mines. */
export function argumentOf(position: Position, proof: Proof, flags: ReadonlySet<number>): Argument {
  const { cell, isMine, grade, steps } = proof;
  const reader = new Reader(position, flags);
  const last = steps[steps.length - 1];
  if (last.grade === 'count') {
    const provedMines = new Set(steps.flatMap(({ mines }) => mines));
    return { cell, isMine, grade, reasons: [countReason(reader, last, provedMines)] };
  }
  const reasons: Reason[] = [];
  for (const { step, wanted } of neededSteps(proof)) {
    const untold = (): number[] => wanted.filter((one) => !reader.knows(one));
    while (untold().length > 0 && !reader.knows(cell)) {
      const reason = localReason(reader, step, untold());
      reasons.push(reason);
      reader.learn(reason);
    }
  }
  return { cell, isMine, grade, reasons };
}
