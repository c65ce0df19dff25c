import { drawBoard } from './board.ts';
import { seededDice } from './dice.ts';
import { drawnPosition } from './position.ts';
import { drawnStyle } from './style.ts';
import { drawnSurroundings } from './surroundings.ts';
import { cropped, finishedRows, RESTYLED, widened } from './traits.ts';
import { worn } from './wear.ts';

const LEAST_PITCH = 14;

/**
 * A screenshot of an imagined Minesweeper, and its rows: `.` covered, `F` a flag, or 0 to 8.
 * The traits are crop, wide, faint, borderless, ornaments, won and lost.
 */
export function drawnLook(seed, trait = '') {
  const [dice, own] = [seededDice(`look ${seed}`), seededDice(`${trait} ${seed}`)];
  const position = drawnPosition(dice);
  if (trait === 'won' || trait === 'lost') position.rows = finishedRows(own, position, trait);
  // As on a screen, only small boards have room for large cells.
  const size = dice.real(LEAST_PITCH, Math.min(56, 1100 / position.width, 720 / position.height));
  const pitch = dice.chance(0.6) ? Math.round(size) : size;
  const style = drawnStyle(dice, pitch);
  Object.assign(style, RESTYLED[trait]?.(own, style));
  const [width, height] = [position.width, position.height].map(
    (cells) => Math.round(cells * pitch) + style.gap,
  );
  const { canvas, left, top } = drawnSurroundings(dice, position, style, { width, height });
  drawBoard(canvas.getContext('2d'), position, style, { left, top, pitch });
  const {
    canvas: shown,
    rows,
    cutSides,
  } = trait === 'crop'
    ? cropped(own, canvas, position, { left, top, pitch, gap: style.gap })
    : {
        canvas: trait === 'wide' ? widened(own, canvas) : canvas,
        rows: position.rows,
        cutSides: [],
      };
  return { pixels: worn(dice, shown, Math.max(0.6, LEAST_PITCH / pitch)), rows, cutSides };
}
