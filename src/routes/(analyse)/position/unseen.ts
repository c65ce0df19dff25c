// An explanation is worked out with a row of cells beyond each open side. This ties it to the
// board on show, and says so wherever it names or counts one of those.
import { columnOf, neighbours, rowOf } from '#lib/core/grid.ts';
import { sidesAt } from '#lib/core/sides.ts';
import type { Language } from '#lib/formats/settings.ts';
import type { Worked } from '#lib/solver/no-total.ts';
import type { Scene } from '#lib/ui/coach/scenes.ts';
import { positionText } from './text.ts';

/** Chinese sets a letter between spaces, which words in its place do not want. */
const GAP_IN_CHINESE = /(?<=[\p{sc=Han}、]) (?=[\p{sc=Han}、])/gu;

export function inSight(worked: Worked, scenes: readonly Scene[], language: Language): Scene[] {
  const { places, cells } = worked;
  if (places.length === cells.length) return [...scenes];
  const t = positionText[language];
  const seen = new Map(places.map((place, cell) => [place, cell]));
  const [first, last] = [places[0], places[places.length - 1]];

  function nameOf(place: number): string {
    const [row, column] = [rowOf(worked, place), columnOf(worked, place)];
    const isBeyond = {
      top: row < rowOf(worked, first),
      right: column > columnOf(worked, last),
      bottom: row > rowOf(worked, last),
      left: column < columnOf(worked, first),
    };
    const [side, other] = sidesAt(worked, place).filter((one) => isBeyond[one]);
    if (other) return t.unseenCorner(isBeyond.top, isBeyond.left);
    const [down, across] = [row - rowOf(worked, first), column - columnOf(worked, first)];
    return t.unseenCell(side, 1 + (isBeyond.top || isBeyond.bottom ? across : down));
  }

  return scenes.map(({ say, marks = [], group = [], lesson }) => {
    const shown = group.flatMap((place) => seen.get(place) ?? []);
    const hidden = group.length - shown.length;
    const isCounting = marks.some(
      ([place, role]) =>
        role === 'because' && neighbours(worked, place).some((near) => !seen.has(near)),
    );
    return {
      say(at, shaded) {
        const name = (place: number): string => {
          const cell = seen.get(place);
          return cell === undefined ? nameOf(place) : at(cell);
        };
        const all = hidden > 0 ? t.withUnseen(shown.length > 0 ? shaded : '', hidden) : shaded;
        const lines = say(name, all).map((line) => line.replace(GAP_IN_CHINESE, ''));
        return isCounting ? [...lines, t.countsUnseen] : lines;
      },
      marks: marks.flatMap(([place, role]) => {
        const cell = seen.get(place);
        return cell === undefined ? [] : [[cell, role] as const];
      }),
      group: shown,
      lesson,
    };
  });
}
