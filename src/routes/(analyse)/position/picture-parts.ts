// Parts of a screenshot, in its own pixels.
import { columnOf, rowOf } from '#lib/core/grid.ts';
import type { Picture } from '#lib/formats/draft.ts';
import type { Frame } from '#lib/vision/types.ts';
import type { Area } from '#lib/ui/board/view/viewport.ts';

export const areaOfFrame = ({ left, top, right, bottom }: Frame): Area => ({
  x: left,
  y: top,
  width: right - left,
  height: bottom - top,
});

/** With a `margin` on each side, as a share of its size. */
export const widened = ({ x, y, width, height }: Area, margin: number): Area => ({
  x: x - width * margin,
  y: y - height * margin,
  width: width * (1 + 2 * margin),
  height: height * (1 + 2 * margin),
});

export function areaOfCell(frame: Frame, cell: number): Area {
  const board = areaOfFrame(frame);
  const [width, height] = [board.width / frame.width, board.height / frame.height];
  const [x, y] = [board.x + columnOf(frame, cell) * width, board.y + rowOf(frame, cell) * height];
  return { x, y, width, height };
}

/** Draws the picture so that its part `from` falls on `to`. */
export function drawPart(
  pen: CanvasRenderingContext2D,
  picture: Picture,
  from: Area,
  to: Area,
): void {
  const [across, down] = [to.width / from.width, to.height / from.height];
  const [x, y] = [to.x - from.x * across, to.y - from.y * down];
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture.preview, x, y, picture.width * across, picture.height * down);
}

/** An empty canvas of this size in CSS pixels, which its pen counts in too. */
export function freshPen(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
): CanvasRenderingContext2D | null {
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const pen = canvas.getContext('2d');
  pen?.scale(devicePixelRatio, devicePixelRatio);
  return pen;
}
