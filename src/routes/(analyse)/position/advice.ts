// What Analyse says: the next move, why a position is impossible, or the answer about one cell.
import type { Argument } from '#lib/coach/argument.ts';
import type { Examination } from '#lib/coach/examine.ts';
import { isOpen } from '#lib/core/cell.ts';
import { neighbours, placeOf } from '#lib/core/grid.ts';
import { isBlank } from '#lib/formats/draft.ts';
import type { Language } from '#lib/formats/settings.ts';
import type { Conflict } from '#lib/solver/conflict.ts';
import type { Position } from '#lib/solver/field.ts';
import { NO_TOTAL } from '#lib/solver/no-total.ts';
import { hintText } from '#lib/text/coach/hints.ts';
import type { At } from '#lib/text/coach/reasons.ts';
import { chanceLabel } from '#lib/text/numbers.ts';
import { positionText } from './text.ts';
import { framedBy, hintScenes, provingScenes, saying, type Scene } from '#lib/ui/coach/scenes.ts';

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

function moveScenes(position: Position, found: Examination, language: Language): Scene[] {
  const t = positionText[language];
  const { hint, status, chances, wrongFlags } = found;
  if (hint.kind === 'wrongFlag')
    return framedBy(hintScenes(position, hint, 3, language), () => [
      t.wrongFlags(wrongFlags.length),
    ]);
  // The move has to be found again in another program, which shows no letters.
  if (hint.kind !== 'unknown')
    return framedBy(hintScenes(position, hint, 3, language), () => [
      t.nextMove(...placeOf(position, hint.cell)),
    ]);
  const safe = chances.indexOf(0);
  if (safe >= 0) return cellScenes(position, found, safe, null, language);
  if (position.cells.every(isOpen)) return saying(t.allOpen);
  if (position.mines === NO_TOTAL) return saying(t.noneSafe);
  return status === 'exact' ? saying(t.onlyMines) : hintScenes(position, hint, 3, language);
}

export function adviceScenes(
  position: Position,
  found: Examination | undefined,
  language: Language,
): Scene[] {
  const t = positionText[language];
  if (found?.conflict) return conflictScenes(position, found.conflict, language);
  if (isBlank(position)) return saying(t.blank);
  if (!found) return [];
  if (found.status === 'impossible') return saying(t.impossible);
  const scenes = moveScenes(position, found, language);
  if (!found.overflagged) return scenes;
  const { cell, flags } = found.overflagged;
  return framedBy(scenes, (at) => [t.overflagged(at(cell), position.cells[cell], flags.length)]);
}

export function cellScenes(
  position: Position,
  { chances }: Examination,
  cell: number,
  proof: Argument | null,
  language: Language,
): Scene[] {
  const [t, chance] = [positionText[language], chances[cell]];
  if (proof) return provingScenes(position, proof, language);
  if (chance === 0 || chance === 1) {
    const marks = [[cell, chance ? 'mine' : 'safe']] as const;
    return [{ say: (at) => [t.certain(at(cell), chance === 1)], marks }];
  }
  if (position.mines === NO_TOTAL) return [{ say: (at) => [t.notByNumbers(at(cell))] }];
  if (Number.isNaN(chance)) return saying(hintText[language].oddsUnknown);
  return [{ say: (at) => [t.uncertain(at(cell), chanceLabel(chance))] }];
}
