// What a puzzle shows in each of its states, in a lesson and in a review alike.
import { solutionMarks } from '#lib/coach/marks.ts';
import { afterAttempt } from '#lib/coach/puzzle.ts';
import type { Cells } from '#lib/core/cell.ts';
import type { Language } from '#lib/formats/settings.ts';
import type { PuzzleSnapshot } from '#lib/machine/puzzle.ts';
import { lessonText, praiseOfGuess, solutionLines } from '#lib/text/coach/lessons.ts';
import { chanceLabel } from '#lib/text/numbers.ts';
import type { OddsView } from './odds.ts';
import { argumentScenes, framedBy, hintScenes, saying, type Scene } from './scenes.ts';

export interface PuzzleView {
  readonly scenes: readonly Scene[];
  readonly cells: Cells;
  /** Shown once a guess has been answered. */
  readonly odds?: OddsView;
}

/** `task` is the question. `wrongCell` replaces the sentence that gives a wrong cell's risk. */
export function puzzleView(
  snapshot: PuzzleSnapshot,
  language: Language,
  { task, wrongCell }: { task: string; wrongCell?: string },
): PuzzleView | undefined {
  const { puzzle, attempt, proof } = snapshot.context;
  if (!puzzle) return undefined;
  const t = lessonText[language];
  const { board, type, chances, solution } = puzzle;
  const { cells } = board;
  const odds = solution.kind === 'guess' ? { ...board, chances } : undefined;

  if (snapshot.matches({ posed: { open: 'shown' } })) {
    if (solution.kind !== 'chord')
      return { scenes: hintScenes(board, solution, 3, language), cells, odds };
    const scene: Scene = {
      say: (at) => solutionLines(solution, language, at),
      marks: solutionMarks(solution),
    };
    return { scenes: [scene], cells };
  }
  if (!attempt) return { scenes: saying(task), cells };
  if (!snapshot.matches({ posed: 'right' })) {
    const risk = chanceLabel(chances[attempt.cell]);
    const wrongPlace = type === 'chord' ? t.wrongChord : (wrongCell ?? t.wrongCell(risk));
    return { scenes: saying(attempt.type === type ? wrongPlace : t.wrongMove[type], task), cells };
  }
  if (solution.kind === 'guess') {
    const praise = praiseOfGuess(chances[attempt.cell], solution.leastRisk, language);
    return { scenes: [{ say: () => [praise], marks: [[attempt.cell, 'guess']] }], cells, odds };
  }
  return {
    scenes: proof
      ? framedBy(argumentScenes(board, proof, language), () => [t.right])
      : saying(t.right),
    // An opened cell would spoil the picture that the explanation describes.
    cells: type === 'reveal' ? cells : afterAttempt(puzzle, attempt).board.cells,
  };
}
