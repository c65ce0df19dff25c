// What Analyse says: the next move, why a position is impossible, or the answer about one cell.
// The first line of each scene is its headline. Cells are numbered as in the examination.
import type { Argument } from '#lib/coach/argument.ts';
import type { Examination } from '#lib/coach/examine.ts';
import { cellsShowing, FLAG, isOpen } from '#lib/core/cell.ts';
import { neighbours } from '#lib/core/grid.ts';
import { isPart } from '#lib/core/sides.ts';
import { isBlank } from '#lib/formats/draft.ts';
import type { Language } from '#lib/formats/settings.ts';
import type { Conflict } from '#lib/solver/conflict.ts';
import type { Position } from '#lib/solver/field.ts';
import { NO_TOTAL, type Stated, type Worked } from '#lib/solver/no-total.ts';
import { hintText } from '#lib/text/coach/hints.ts';
import type { At } from '#lib/text/coach/reasons.ts';
import { chanceLabel } from '#lib/text/numbers.ts';
import { describeWarning } from '#lib/text/problems.ts';
import { positionText } from './text.ts';
import { argumentScenes, framedBy, hintScenes, saying, type Scene } from '#lib/ui/coach/scenes.ts';

/** More numbers than this are marked and counted, but get no letters. */
const MOST_NAMED = 8;
const MOST_MARKED = 500;

function conflictScenes(position: Position, conflict: Conflict, language: Language): Scene[] {
  const t = positionText[language];
  const { numbers, usesTotal } = conflict;
  const { cells, mines } = position;
  const coveredAmong = (some: Iterable<number>): number =>
    [...some].filter((cell) => !isOpen(cells[cell])).length;

  function reason(at: At): string[] {
    const [{ length }, [first]] = [numbers, numbers];
    if (length === 0) return [t.totalTooLarge(mines, coveredAmong(cells.keys()))];
    const names = length > MOST_NAMED ? t.marked(length) : t.named(numbers.map((cell) => at(cell)));
    if (usesTotal) return [t.clashWithTotal(names, mines)];
    if (length > 1) return [t.clash(names, length), t.checkAround];
    return [t.crowded(at(first), cells[first], coveredAmong(neighbours(position, first)))];
  }

  const marks = numbers.slice(0, MOST_MARKED).map((cell) => [cell, 'because'] as const);
  return [{ say: (at) => [t.impossible, ...reason(at)], marks }];
}

/** Puts words under the headline of the first scene. */
const noting = (scenes: readonly Scene[], note: (at: At) => readonly string[]): Scene[] =>
  scenes.map((scene, step) =>
    step > 0
      ? scene
      : { ...scene, say: (at, shaded) => scene.say(at, shaded).toSpliced(1, 0, ...note(at)) },
  );

const proofScenes = (position: Position, argument: Argument, language: Language): Scene[] =>
  argumentScenes(position, argument, language).flatMap((scene) =>
    framedBy([scene], (at) => [positionText[language].certain(at(argument.cell), argument.isMine)]),
  );

function moveScenes(
  stated: Stated,
  worked: Worked,
  found: Examination,
  language: Language,
): Scene[] {
  const t = positionText[language];
  const { hint, chances, wrongFlags, sidesToTurn } = found;
  if (hint.kind === 'wrongFlag') {
    const scenes = noting(proofScenes(worked, hint, language), () => [
      t.wrongFlags(wrongFlags.length),
    ]);
    return framedBy(scenes, undefined, (at) => [hintText[language].unflag(at(hint.cell))]);
  }
  if ('reasons' in hint) return proofScenes(worked, hint, language);
  if (hint.kind !== 'unknown')
    return framedBy(hintScenes(worked, hint, 3, language), (at) => [t.guess(at(hint.cell))]);
  const safe = worked.places.find((cell) => chances[cell] === 0);
  if (safe !== undefined) return cellScenes(stated, worked, found, safe, null, language);
  if (isPart(stated))
    return saying(t.noneSafe, sidesToTurn.length > 0 ? t.closing(sidesToTurn) : t.showMore);
  if (worked.cells.every(isOpen)) return saying(t.finished, t.allOpen);
  if (worked.cells.every((shown, cell) => isOpen(shown) || chances[cell] === 1))
    return saying(t.finished, t.onlyMines);
  if (worked.mines === NO_TOTAL) return saying(t.noneSafe, t.giveTotal);
  return framedBy(hintScenes(worked, hint, 3, language), () => [t.noneSafe]);
}

export function adviceScenes(
  stated: Stated,
  worked: Worked,
  found: Examination | undefined,
  language: Language,
): Scene[] {
  const t = positionText[language];
  if (found?.conflict) {
    const { conflict, sidesToTurn } = found;
    const opening = (): string[] => (sidesToTurn.length > 0 ? [t.opening(sidesToTurn)] : []);
    return framedBy(conflictScenes(worked, conflict, language), undefined, opening);
  }
  if (isBlank(stated)) return saying(t.emptyBoard, t.blank);
  if (!found) return [];
  if (found.status === 'impossible') return saying(t.impossible);
  const [{ mines }, { overflagged }] = [stated, found];
  const { length: flags } = cellsShowing(stated.cells, FLAG);
  return noting(moveScenes(stated, worked, found, language), (at) => {
    if (mines !== NO_TOTAL && flags > mines)
      return [describeWarning({ code: 'tooManyFlags', flags, mines }, language)];
    if (!overflagged) return [];
    const { cell } = overflagged;
    return [t.overflagged(at(cell), worked.cells[cell], overflagged.flags.length)];
  });
}

export function cellScenes(
  stated: Stated,
  worked: Worked,
  { chances }: Examination,
  cell: number,
  proof: Argument | null,
  language: Language,
): Scene[] {
  const [t, chance] = [positionText[language], chances[cell]];
  if (proof) return proofScenes(worked, proof, language);
  if (chance === 0 || chance === 1) {
    const marks = [[cell, chance ? 'mine' : 'safe']] as const;
    return [{ say: (at) => [t.certain(at(cell), chance === 1)], marks }];
  }
  const unsure = (why: string): Scene[] => [{ say: (at) => [t.uncertain(at(cell)), why] }];
  if (isPart(stated)) return unsure(t.showMore);
  if (worked.mines === NO_TOTAL) return unsure(t.notByNumbers);
  return unsure(
    Number.isNaN(chance) ? hintText[language].oddsUnknown : t.risk(chanceLabel(chance)),
  );
}
