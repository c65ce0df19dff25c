// What a puzzle shows in each of its states, in a lesson and in a review alike.
import { argumentMarks, solutionMarks } from '#lib/coach/marks.ts';
import { afterAttempt } from '#lib/coach/puzzle.ts';
import type { Cells } from '#lib/core/cell.ts';
import type { Language } from '#lib/formats/settings.ts';
import type { PuzzleSnapshot } from '#lib/machine/puzzle.ts';
import { lessonText, praiseOfGuess, solutionLines } from '#lib/text/coach/lessons.ts';
import { explain } from '#lib/text/coach/reasons.ts';
import { chanceLabel } from '#lib/text/numbers.ts';
import { present, withOdds, type Presentation } from './presentation.ts';

export interface PuzzleView extends Presentation {
  readonly cells: Cells;
}

/** `task` is the question. `wrongCell` replaces the sentence that gives a wrong cell's risk. */
export function presentPuzzle(
  snapshot: PuzzleSnapshot,
  language: Language,
  { task, wrongCell }: { task: string; wrongCell?: string },
): PuzzleView | undefined {
  const { puzzle, attempt, proof } = snapshot.context;
  if (!puzzle) return undefined;
  const t = lessonText[language];
  const { board, type, chances, solution } = puzzle;
  const isGuess = solution.kind === 'guess';
  const answered = (shown: Presentation, cells = board.cells): PuzzleView => ({
    ...shown,
    cells,
    noteOf: isGuess ? withOdds(shown.noteOf, cells, chances, language) : shown.noteOf,
  });

  if (snapshot.matches({ posed: { open: 'shown' } })) {
    const lines = (at: (cell: number) => string): string[] => solutionLines(solution, language, at);
    return answered(present(board, language, lines, solutionMarks(solution)));
  }
  if (!attempt) return { ...present(board, language, () => [task]), cells: board.cells };
  const risk = chanceLabel(chances[attempt.cell]);
  if (!snapshot.matches({ posed: 'right' })) {
    const wrongPlace = type === 'chord' ? t.wrongChord : (wrongCell ?? t.wrongCell(risk));
    const miss = attempt.type === type ? wrongPlace : t.wrongMove[type];
    return { ...present(board, language, () => [miss, task]), cells: board.cells };
  }
  const shown = present(
    board,
    language,
    (at) => [
      isGuess ? praiseOfGuess(chances[attempt.cell], solution.leastRisk, language) : t.right,
      ...(proof ? explain(proof, language, at) : []),
    ],
    isGuess ? [[attempt.cell, 'guess']] : argumentMarks(proof ?? undefined),
  );
  // An opened cell would spoil the picture that the explanation describes.
  return answered(
    shown,
    type === 'reveal' ? board.cells : afterAttempt(puzzle, attempt).board.cells,
  );
}
