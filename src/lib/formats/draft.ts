// The position in the editor, with what it remembers, and how it is stored.
import * as v from 'valibot';
import { COVERED, FLAG, type Cells } from '#lib/core/cell.ts';
import { cellAt, cellCount, columnOf, NO_CELL, rowOf, type Size } from '#lib/core/grid.ts';
import { layoutOf, makeMineText, parseMineText } from '#lib/core/layout.ts';
import { Refusal } from '#lib/core/problem.ts';
import { withOpenSides, withTurned, type Side } from '#lib/core/sides.ts';
import { sameSize } from '#lib/core/spec.ts';
import type { Frame, PictureReading } from '#lib/vision/types.ts';
import { whole } from './checks.ts';
import type { Doubts, PositionFile } from './files/content.ts';
import { makePositionCode, parsePositionCode } from './position-link.ts';

/** A decoded screenshot. Its size counts pixels, of which the preview may have fewer. */
export interface Picture extends Size {
  readonly file: Blob;
  readonly preview: ImageBitmap;
}

export interface Screenshot {
  readonly picture: Picture;
  readonly frame: Frame;
  readonly looks: readonly number[];
  /** The cells that the player has corrected or confirmed. */
  readonly checked: readonly number[];
}

export interface Draft extends Doubts {
  readonly position: PositionFile;
  /** The board as it was before it shrank, so that growing brings its cells back. */
  readonly larger?: PositionFile;
  /** What it was read from. This is never stored. */
  readonly screenshot?: Screenshot;
}

const coveredCells = (size: Size): Cells => new Uint8Array(cellCount(size)).fill(COVERED);

/** A question mark, or a mine that a lost game shows, is only a covered cell here. */
export const draftOf = ({ doubts, ...position }: PositionFile): Draft => ({
  position: { ...position, cells: position.cells.map((shown) => (shown > FLAG ? COVERED : shown)) },
  doubtful: [],
  isFrameDoubtful: false,
  ...doubts,
});

/** What a link carries: the position with its doubts. */
export const draftCode = ({ position, doubtful, isFrameDoubtful }: Draft): string =>
  makePositionCode({ ...position, doubts: { doubtful, isFrameDoubtful } });

export const blankDraft = ({ width, height, mines }: Omit<PositionFile, 'cells'>): Draft =>
  draftOf({ width, height, mines, cells: coveredCells({ width, height }) });

export const isBlank = ({ cells }: PositionFile): boolean =>
  cells.every((shown) => shown === COVERED);

export const readDraft = (
  picture: Picture,
  { frame, cells, looks, doubtful, isFrameDoubtful, openSides }: PictureReading,
): Draft => ({
  position: withOpenSides(
    { width: frame.width, height: frame.height, mines: null, cells },
    openSides,
  ),
  doubtful,
  isFrameDoubtful,
  screenshot: { picture, frame, looks, checked: [] },
});

/** The same draft where nothing changes. To write what a cell shows already is to confirm it. */
export function drawn(draft: Draft, targets: readonly number[], shown: number): Draft {
  const { position, screenshot } = draft;
  const isChange = targets.some((cell) => position.cells[cell] !== shown);
  const doubtful = draft.doubtful.filter((cell) => !targets.includes(cell));
  const unchecked = screenshot ? targets.filter((cell) => !screenshot.checked.includes(cell)) : [];
  if (!isChange && doubtful.length === draft.doubtful.length && unchecked.length === 0)
    return draft;
  const cells = position.cells.slice();
  for (const cell of targets) cells[cell] = shown;
  return {
    ...draft,
    // A layout that came with a file no longer holds once a cell is edited.
    position: isChange ? { ...position, cells, layout: undefined } : position,
    doubtful,
    screenshot: screenshot && { ...screenshot, checked: [...screenshot.checked, ...unchecked] },
  };
}

/** The unchecked cells that look like this one in the picture. */
export function lookalikes({ screenshot }: Draft, cell: number): number[] {
  if (!screenshot) return [];
  const { looks, checked } = screenshot;
  return [...looks.keys()].filter(
    (other) => looks[other] === looks[cell] && !checked.includes(other),
  );
}

export const withTotal = (draft: Draft, mines: number | null): Draft =>
  mines === draft.position.mines
    ? draft
    : { ...draft, position: { ...draft.position, mines, layout: undefined } };

export const withSideTurned = (draft: Draft, side: Side): Draft => ({
  ...draft,
  position: withTurned({ ...draft.position, layout: undefined }, [side]),
});

/** A board of this size with each of the layers laid on it in turn, from the top left. */
function layered({ width, height }: Size, layers: readonly PositionFile[]): PositionFile {
  const cells = coveredCells({ width, height });
  for (const layer of layers) {
    for (let row = 0; row < Math.min(height, layer.height); row++) {
      const start = row * layer.width;
      cells.set(layer.cells.subarray(start, start + Math.min(width, layer.width)), row * width);
    }
  }
  return { width, height, mines: null, cells };
}

export function resized(draft: Draft, size: Size): Draft {
  const { position, larger = position } = draft;
  if (sameSize(size, position)) return draft;
  const [width, height] = (['width', 'height'] as const).map((side) =>
    Math.max(position[side], larger[side]),
  );
  const all = layered({ width, height }, [larger, position]);
  return {
    position: { ...layered(size, [all]), mines: position.mines, openSides: position.openSides },
    larger: all,
    doubtful: draft.doubtful
      .map((cell) => cellAt(size, rowOf(position, cell), columnOf(position, cell)))
      .filter((cell) => cell !== NO_CELL),
    isFrameDoubtful: false,
  };
}

const STORED = v.object({
  version: v.literal(1),
  position: v.string(),
  layout: v.optional(v.string()),
  larger: v.optional(v.string()),
  doubtful: v.array(whole(0)),
  isFrameDoubtful: v.boolean(),
});

export const storedDraft = (draft: Draft): v.InferOutput<typeof STORED> => ({
  version: 1,
  position: makePositionCode(draft.position),
  layout: draft.position.layout && makeMineText(draft.position.layout),
  larger: draft.larger && makePositionCode(draft.larger),
  doubtful: [...draft.doubtful],
  isFrameDoubtful: draft.isFrameDoubtful,
});

/** Undefined where nothing was stored, or it is damaged. */
export function parseDraft(stored: unknown): Draft | undefined {
  if (!v.is(STORED, stored)) return undefined;
  try {
    const position = parsePositionCode(stored.position);
    const layout = stored.layout && layoutOf(position, parseMineText(position, stored.layout));
    return {
      position: { ...position, layout: layout || undefined },
      larger: stored.larger ? parsePositionCode(stored.larger) : undefined,
      doubtful: stored.doubtful.filter((cell) => cell < position.cells.length),
      isFrameDoubtful: stored.isFrameDoubtful,
    };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
