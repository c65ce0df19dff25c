// What a puzzle shows in each of its states, wherever it is asked.
import {
  solutionMarks,
  afterAttempt,
  isSpentChord,
  withNotes,
  type Puzzle,
} from '#lib/training/puzzles/puzzle.ts';
import type { Cells } from '#lib/core/cell.ts';
import type { Language } from '#lib/formats/settings.ts';
import type { PuzzleSnapshot } from '#lib/machine/puzzle.ts';
import { praiseOfGuess, puzzleText, solutionLines } from '#lib/text/coach/puzzles.ts';
import { chanceLabel } from '#lib/text/numbers.ts';
import type { OddsView } from './odds.ts';
import {
  argumentScenes,
  framedBy,
  hintScenes,
  provingScenes,
  saying,
  type Scene,
} from './scenes.ts';

export interface PuzzleView {
  readonly scenes: readonly Scene[];
  readonly cells: Cells;
  /** The board from the second scene on, where the opened cell would spoil the proof's picture. */
  readonly proofCells?: Cells;
  /** Shown once a guess has been answered. */
  readonly odds?: OddsView;
}

type Answered = PuzzleSnapshot['context'] & { puzzle: Puzzle; attempt: object };

const oddsOf = ({ board, chances, solution }: Puzzle): OddsView | undefined =>
  solution.kind === 'guess' ? { ...board, chances } : undefined;

function solutionScenes({ board, solution }: Puzzle, language: Language): Scene[] {
  if (solution.kind !== 'chord') return hintScenes(board, solution, 3, language);
  return [{ say: (at) => solutionLines(solution, language, at), marks: solutionMarks(solution) }];
}

/** Why the cell is the opposite of what the move took it for; or its risk, and the sure move. */
function wrongScenes({ puzzle, attempt, proof }: Answered, language: Language): Scene[] {
  const t = puzzleText[language];
  const { board, type, chances, solution } = puzzle;
  const { cell } = attempt;
  const answer = solutionScenes(puzzle, language);
  if (attempt.type === 'chord') return framedBy(answer, () => [t.wrongChord]);
  if (attempt.type !== type) return saying(t.wrongMove[type]);
  if (proof) {
    const refuted = argumentScenes(board, proof, language);
    return [...framedBy(refuted, (at) => [t.refuted(at(cell), proof.isMine)]), ...answer];
  }
  const wrong = solution.kind === 'guess' ? t.poorGuess : t.unproved;
  return framedBy(answer, (at) => [wrong(at(cell), chanceLabel(chances[cell]))]);
}

function rightView({ puzzle, attempt, proof }: Answered, language: Language): PuzzleView {
  const { board, chances, solution } = puzzle;
  const { right, stepForWhy } = puzzleText[language];
  const { cell } = attempt;
  // A guess stays covered: what lies under it says nothing of the choice.
  if (solution.kind === 'guess') {
    const praise = praiseOfGuess(chances[cell], solution.leastRisk, language);
    const scene: Scene = { say: () => [praise], marks: [[cell, 'guess']] };
    return { scenes: [scene], cells: board.cells, odds: oddsOf(puzzle) };
  }
  const { cells, safeLeft } = afterAttempt(puzzle, attempt).board;
  if (!proof) return { scenes: saying(right), cells };
  const why = provingScenes(board, proof, language);
  const [{ kind, group }] = proof.reasons;
  const isApart = kind === 'full' || (kind === 'overlap' && !group.includes(cell));
  const keepsPicture =
    attempt.type === 'flag' ||
    (proof.reasons.length === 1 && isApart && board.safeLeft - safeLeft === 1);
  if (keepsPicture) return { scenes: framedBy(why, () => [right]), cells };
  return { scenes: [...saying(right, stepForWhy), ...why], cells, proofCells: board.cells };
}

/** `task` is the question. */
export function puzzleView(
  snapshot: PuzzleSnapshot,
  language: Language,
  task: string,
): PuzzleView | undefined {
  const { puzzle, attempt, notes, played } = snapshot.context;
  if (!puzzle) return undefined;
  const t = puzzleText[language];
  const { cells } = withNotes(puzzle.board, notes);

  if (snapshot.matches({ posed: { open: 'shown' } }))
    return { scenes: solutionScenes(puzzle, language), cells, odds: oddsOf(puzzle) };
  if (!attempt) return { scenes: played > 0 ? saying(t.playedOn, task) : saying(task), cells };
  if (snapshot.matches({ posed: { open: 'asking' } })) {
    const remark = isSpentChord(puzzle, attempt) ? t.spentChord : t.wrongMove[puzzle.type];
    return { scenes: saying(remark, task), cells };
  }

  const answered = { ...snapshot.context, puzzle, attempt };
  if (snapshot.matches({ posed: 'right' })) return rightView(answered, language);
  if (snapshot.hasTag('proving')) return { scenes: [], cells };
  const scenes = wrongScenes(answered, language);
  const hasProof = attempt.type === puzzle.type;
  return {
    scenes: hasProof ? scenes : framedBy(scenes, undefined, () => [task]),
    cells,
    odds: oddsOf(puzzle),
  };
}

export const cellsAt = ({ cells, proofCells = cells }: PuzzleView, step: number): Cells =>
  step === 0 ? cells : proofCells;

/** With no proof, and on a miss with every right cell lit. */
export const briefView: typeof puzzleView = (snapshot, language, task) => {
  const { puzzle, result, attempt } = snapshot.context;
  const view = puzzleView(snapshot, language, task);
  if (!view || !puzzle || !result || !attempt) return view;
  const { right, missed } = puzzleText[language];
  const marks = puzzle.answers.map((cell) => [cell, 'safe'] as const);
  return {
    cells: view.cells,
    scenes: result.isRight ? saying(right) : [{ say: (at) => [missed(at(attempt.cell))], marks }],
  };
};
