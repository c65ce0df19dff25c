<script lang="ts">
  import { COVERED, FLAG, type Cells } from '#lib/core/cell.ts';
  import type { Screenshot } from '#lib/formats/draft.ts';
  import { PALETTES } from '#lib/ui/art/palettes.ts';
  import {
    cellOnScreen,
    SMALLEST_DRAWN_SIDE,
    visibleArea,
    type Viewport,
  } from '#lib/ui/board/view/viewport.ts';
  import { areaOfFrame, drawPart, freshPen } from './picture-parts.ts';

  const { view, cells, screenshot }: { view: Viewport; cells: Cells; screenshot: Screenshot } =
    $props();

  /** A tag's side, as a share of its cell's. */
  const TAG = 0.42;
  // Each tag has its own ground, so one palette serves on any picture.
  const { digits, covered } = PALETTES.light;
  const INK = '#1d1208';

  /** `x` and `y` are the tag's middle. */
  function drawTag(pen: CanvasRenderingContext2D, shown: number, x: number, y: number): void {
    const side = view.side * TAG;
    pen.beginPath();
    if (shown === COVERED) pen.arc(x, y, side / 4, 0, 2 * Math.PI);
    else pen.roundRect(x - side * 0.42, y - side / 2, side * 0.84, side, side / 5);
    pen.fillStyle = shown === COVERED ? covered : shown === FLAG ? INK : '#fff';
    pen.fill();
    pen.stroke();
    if (shown === COVERED) return;
    pen.fillStyle = shown === FLAG ? '#fff' : digits[shown - 1];
    pen.fillText(shown === FLAG ? 'F' : String(shown), x, y + side * 0.35);
  }

  function paint(canvas: HTMLCanvasElement): void {
    const { frame, side, board, x, y } = view;
    const pen = freshPen(canvas, frame.width, frame.height);
    if (!pen) return;
    const whole = { x, y, width: board.width * side, height: board.height * side };
    pen.rect(x, y, whole.width, whole.height);
    pen.clip();
    drawPart(pen, screenshot.picture, areaOfFrame(screenshot.frame), whole);
    if (side < SMALLEST_DRAWN_SIDE) return;
    pen.font = `700 ${side * TAG * 0.95}px system-ui, sans-serif`;
    pen.textAlign = 'center';
    pen.strokeStyle = INK;
    pen.lineWidth = 0.75;
    const seen = visibleArea(view);
    for (let row = seen.y; row < seen.y + seen.height; row++) {
      for (let column = seen.x; column < seen.x + seen.width; column++) {
        const shown = cells[cellOnScreen(view, column, row)];
        if (shown > 0) drawTag(pen, shown, x + (column + 0.82) * side, y + (row + 0.78) * side);
      }
    }
  }
</script>

<!-- The screenshot in place of the board's own cells, with what was read in each corner. -->
<canvas data-testid="screenshot" aria-hidden="true" {@attach paint}></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>
