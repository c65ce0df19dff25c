// Puts what the coach says before the independent checker, as a page would show it.
import { checkExplanation } from './claims/check.ts';
import { argumentFor, hintFor } from '#lib/coach/hint.ts';
import { argumentMarks, hintMarks, judgementMarks, verdictMarks } from '#lib/coach/marks.ts';
import { solutionMarks } from '#lib/training/puzzles/puzzle.ts';
import { verdictOf } from '#lib/coach/verdict.ts';
import { viewOf } from '#lib/coach/view.ts';
import { MINE } from '#lib/core/cell.ts';
import { Timeline } from '#lib/record/timeline.ts';
import { hintLines } from '#lib/text/coach/hints.ts';
import { solutionLines } from '#lib/text/coach/puzzles.ts';
import { explain } from '#lib/text/coach/reasons.ts';
import { moveLines } from '../../src/routes/(progress)/replay/text/review.ts';
import { verdictLines } from '#lib/text/coach/verdicts.ts';

const at = (cell) => `#${cell}`;

const pageOf = (marks, linesIn) => ({ marks, en: linesIn('en'), zh: linesIn('zh') });

/** The answer to "Ask why", where there is one. */
export function questionPage(seen, cell) {
  const argument = argumentFor(seen, cell);
  return argument && pageOf(argumentMarks(argument), (language) => explain(argument, language, at));
}

const minesOf = (board) => (cell) => board.layout[cell] === MINE;

/** Keeps count of what has been confirmed, and of what has not. */
export class Audit {
  confirmed = 0;
  faults = [];
  kinds = new Set();

  check(scene, pages) {
    const { kinds, fault, lines } = checkExplanation(scene, pages);
    for (const kind of kinds.flat()) this.kinds.add(kind);
    if (!fault) return void this.confirmed++;
    const { width, mines, cells } = scene.seen;
    const rows = Array.from(cells, (shown) => '012345678.F?'[shown]).join('');
    this.faults.push({
      fault,
      lines,
      mines,
      rows: rows.match(RegExp(`.{${width}}`, 'g')).join('/'),
    });
  }

  /** All three stages of the hint, which it returns. */
  hint(view, board) {
    const hint = hintFor(view);
    this.check(
      { seen: view, start: view.start, isMine: minesOf(board), about: hint.cell },
      [1, 2, 3].map((stage) =>
        pageOf(hintMarks(hint, stage), (language) => hintLines(hint, stage, language, at)),
      ),
    );
    return hint;
  }

  question(seen, cell) {
    const page = questionPage(seen, cell);
    if (page) this.check({ seen, about: cell }, [page]);
  }

  /** "Show the answer". A click on any cell that it rings must be taken as right. */
  puzzle({ board, type, answers, solution }) {
    const marks = solutionMarks(solution);
    const role = type === 'flag' ? 'mine' : solution.kind === 'guess' ? 'guess' : 'safe';
    const shown = marks.filter((mark) => mark[1] === role).map(([cell]) => cell);
    if (shown.length === 0 || shown.some((cell) => !answers.includes(cell)))
      this.faults.push({ fault: 'the answer that it shows is refused', shown, answers });
    this.check({ seen: board, about: solution.cell, isMine: minesOf(board) }, [
      pageOf(marks, (language) => solutionLines(solution, language, at)),
    ]);
  }

  #sceneAt(record, index) {
    const seen = new Timeline(record).boardAfter(index);
    const { start, win } = viewOf(seen, record);
    return { seen, start, win, move: record.log[index], isMine: minesOf(seen) };
  }

  verdict(record) {
    const verdict = verdictOf(record);
    const after = new Timeline(record).boardAfter(record.log.length);
    this.check(
      { ...this.#sceneAt(record, record.log.length - 1), after, about: verdict.cell },
      [false, true].map((showsProof) =>
        pageOf(verdictMarks(verdict, showsProof), (language) =>
          verdictLines(verdict, showsProof, language, at),
        ),
      ),
    );
  }

  move(record, move) {
    this.check(this.#sceneAt(record, move.index), [
      pageOf(judgementMarks(move), (language) => moveLines(move, language, at)),
    ]);
  }
}
