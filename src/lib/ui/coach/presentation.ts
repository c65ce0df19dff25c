// Ties a scene to the board: each cell that it names gets a letter, in both places.
import type { Role } from '#lib/coach/marks.ts';
import { placeOf, type Size } from '#lib/core/grid.ts';
import type { Language } from '#lib/formats/settings.ts';
import { hintText } from '#lib/text/coach/hints.ts';
import type { CellNote, Lighting } from '../board/view/aria-grid.ts';
import type { Scene } from './scenes.ts';

export interface Chip {
  readonly letter: string;
  readonly role: Role | 'group' | undefined;
  /** Where it is, for a screen reader. */
  readonly place: string;
}

export interface Presentation extends Lighting, Pick<Scene, 'lesson'> {
  readonly lines: readonly (readonly (string | Chip)[])[];
}

const GROUP = 'group';
const SENTENCE_END = /(?<=\. |。)(?!$)/;

const letterOf = (index: number): string =>
  String.fromCharCode(65 + (index % 26)) + (index < 26 ? '' : Math.floor(index / 26));

/** Each sentence as words and names in turn. */
const piecesOf = ({ say }: Scene): string[][] =>
  say((cell) => `{${cell}}`, `{${GROUP}}`)
    .flatMap((line) => line.split(SENTENCE_END))
    .map((sentence) => sentence.split(/\{(\w+)\}/));

const cellsNamedIn = (scene: Scene): number[] =>
  piecesOf(scene).flatMap((pieces) =>
    pieces.filter((piece, index) => index % 2 && piece !== GROUP).map(Number),
  );

/** Letters follow the order of mention, and a cell keeps its letter from one scene to the next. */
export function present(
  size: Size,
  language: Language,
  scenes: readonly Scene[],
  step: number,
): Presentation {
  const t = hintText[language];
  const scene = scenes[step];
  const { marks = [], group = [], lesson } = scene;
  const order = [...new Set(scenes.slice(0, step + 1).flatMap(cellsNamedIn))];
  const roles = new Map(marks);
  const lettered = [...cellsNamedIn(scene), ...order.filter((cell) => roles.has(cell))];
  const letters = new Map(lettered.map((cell) => [cell, letterOf(order.indexOf(cell))]));
  const placed = (cells: readonly number[]): string =>
    ` (${cells.map((cell) => t.place(...placeOf(size, cell))).join('; ')})`;

  function chipOf(name: string): Chip {
    if (name === GROUP) return { letter: t.shaded, role: GROUP, place: placed(group) };
    const cell = Number(name);
    return { letter: letters.get(cell) ?? '', role: roles.get(cell), place: placed([cell]) };
  }

  function noteOf(cell: number): CellNote | undefined {
    const [hint, letter, isShaded] = [roles.get(cell), letters.get(cell), group.includes(cell)];
    if (!hint && !letter && !isShaded) return undefined;
    const spoken = (letter ? ` (${letter})` : '') + (hint ? t.roles[hint] : '');
    return { hint, letter, isShaded, spoken };
  }

  return {
    lines: piecesOf(scene).map((pieces) =>
      pieces.map((piece, index) => (index % 2 ? chipOf(piece) : piece)),
    ),
    noteOf,
    spotlight: [...new Set([...letters.keys(), ...roles.keys(), ...group])],
    lesson,
  };
}
