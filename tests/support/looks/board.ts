import { css, mix, shade } from './colour.ts';
import { bevel, box, gradient, write } from './pen.ts';

function drawCover(pen, style, colour, x, y, width, height) {
  const { relief, radius, depth, sheen, gap } = style;
  const [plain, lit, shaded] = [0, sheen, -sheen].map((share) => css(shade(colour, share)));
  const slope = [x, y, style.isSlanted ? x + width : x, y + height];
  if (relief === 'lip') {
    box(pen, shaded, x, y, width, height, radius);
    box(pen, plain, x, y, width, height - depth, radius);
  } else {
    const fill = relief === 'gradient' ? gradient(pen, lit, shaded, ...slope) : plain;
    box(pen, fill, x, y, width, height, radius);
  }
  if (relief !== 'bevel') return;
  // Raised cells hide the grid lines between them.
  const over = style.seam === 'line' ? gap : 0;
  const edges = [style.isDark ? 0.3 : 0.8, -0.4].map((share) => css(shade(colour, share)));
  bevel(pen, ...edges, x - over, y - over, width + over, height + over, depth);
}

function drawFlag(pen, { draw, size, facing, cloth, pole }, x, y, width) {
  pen.save();
  pen.translate(x, y);
  pen.scale((facing * size * width) / 100, (size * width) / 100);
  draw(pen, css(cloth), css(pole));
  pen.restore();
}

function drawEmblem(pen, { draw, fill }, x, y, width) {
  pen.save();
  pen.translate(x, y);
  pen.scale(width / 100, width / 100);
  draw(pen, fill);
  pen.restore();
}

/** Covers `pitch` for each cell, and one more gap to close the last row and column. */
export function drawBoard(pen, position, style, { left, top, pitch }) {
  const { gap, flag, mine, ornament } = style;
  const edge = (cells) => (style.isSnapped ? Math.round(cells * pitch) : cells * pitch);
  const behind = style.seam === 'chequer' ? style.open : style.between;
  box(pen, css(behind), left, top, edge(position.width) + gap, edge(position.height) + gap);
  position.rows.forEach((line, row) =>
    [...line].forEach((sign, column) => {
      const [x, y] = [left + edge(column) + gap, top + edge(row) + gap];
      const [width, height] = [column, row].map((at) => edge(at + 1) - edge(at) - gap);
      const chequered = (colour) =>
        shade(colour, ((row + column) % 2) * style.chequer * (style.isDark ? 0.7 : -1));
      const emblem = (of) => drawEmblem(pen, of, x + width / 2, y + height / 2, pitch - gap);
      if (sign === '*' || sign === '!') {
        if (sign === '*' && !mine.isOpen)
          drawCover(pen, style, chequered(style.covered), x, y, width, height);
        else
          box(
            pen,
            sign === '!' ? '#e22' : css(chequered(style.open)),
            x,
            y,
            width,
            height,
            style.radius,
          );
        return emblem(mine);
      }
      if (sign === '.' || sign === 'F') {
        drawCover(
          pen,
          style,
          chequered(sign === 'F' ? flag.ground : style.covered),
          x,
          y,
          width,
          height,
        );
        if (sign === 'F') drawFlag(pen, flag, x + width / 2, y + height / 2, pitch - gap);
        else if (ornament?.dice.chance(ornament.share)) emblem(ornament);
        return;
      }
      const { ground, ink } = style.numbers[sign - 1] ?? { ground: style.open };
      box(pen, css(chequered(ground)), x, y, width, height, style.radius);
      if (!ink) return;
      const dimming = position.isFinished(row * position.width + column) ? style.dimming : 0;
      const middle = [x + width / 2, y + height / 2 + style.digitDrop];
      write(pen, css(mix(ink, ground, dimming)), sign, ...middle, style.digit);
    }),
  );
}
