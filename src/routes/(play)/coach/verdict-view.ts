import { cluesOf } from '#lib/coach/argument.ts';
import { verdictMarks } from '#lib/coach/marks.ts';
import type { Verdict } from '#lib/coach/verdict.ts';
import { MINE, type Cells } from '#lib/core/cell.ts';
import { neighbours, type Size } from '#lib/core/grid.ts';
import type { Language } from '#lib/formats/settings.ts';
import type { At } from '#lib/text/coach/reasons.ts';
import { rewindLines, verdictLine } from '#lib/text/coach/verdicts.ts';
import type { NoteOf } from '#lib/ui/board/view/aria-grid.ts';
import { argumentScenes, framedBy, type Scene } from '#lib/ui/coach/scenes.ts';

const proofOf = (verdict: Verdict): Extract<Verdict, { kind: 'needless' }>['argument'] =>
  'argument' in verdict ? verdict.argument : undefined;

/** The verdict, and then the steps of its proof. */
export function verdictScenes(size: Size, verdict: Verdict, language: Language): Scene[] {
  const proof = proofOf(verdict);
  const rewind = (at: At): string[] => rewindLines(verdict, language, at);
  return [
    { say: (at) => [verdictLine(verdict, language, at)], marks: verdictMarks(verdict, false) },
    ...(proof ? framedBy(argumentScenes(size, proof, language), rewind) : []),
  ];
}

/** Dims the shown mines that are neither lit nor beside a number of the proof. */
export function withMinesDimmed(
  noteOf: NoteOf,
  size: Size,
  cells: Cells,
  verdict: Verdict,
): NoteOf {
  const proof = proofOf(verdict);
  const read = new Set(proof && cluesOf(proof).flatMap((clue) => neighbours(size, clue)));
  return (cell) =>
    noteOf(cell) ?? (cells[cell] === MINE && !read.has(cell) ? { isDim: true } : undefined);
}
