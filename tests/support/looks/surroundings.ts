import { createCanvas } from '@napi-rs/canvas';
import { css, hsl, legible, shade } from './colour.ts';
import { FONTS, bevel, box, disc, gradient, words, write } from './pen.ts';

const TITLE = 26;
const MENU = 22;

function drawFace(pen, x, y, radius) {
  disc(pen, '#222', x, y, radius);
  disc(pen, '#fd2', x, y, radius - 1);
  disc(pen, '#222', x, y + radius * 0.15, radius * 0.55);
  disc(pen, '#fd2', x, y, radius * 0.6);
  for (const side of [-1, 1])
    disc(pen, '#222', x + side * radius * 0.35, y - radius * 0.25, radius * 0.12);
}

function drawCounters(pen, dice, { font, ink, panel, minesLeft }, x, y, width, height) {
  const [middle, wide, isLit] = [
    y + height / 2,
    Math.min(height * 1.7, width / 3),
    dice.chance(0.5),
  ];
  const text = { font, height: wide / 4 };
  [minesLeft, dice.whole(3, 600)].forEach((count, at) => {
    const left = x + at * (width - wide);
    box(
      pen,
      isLit ? '#000' : css(shade(panel, -0.12)),
      left,
      y + 5,
      wide,
      height - 10,
      isLit ? 0 : 6,
    );
    write(
      pen,
      isLit ? '#f22' : ink,
      String(count).padStart(isLit ? 3 : 1, '0'),
      left + wide / 2,
      middle,
      text,
    );
  });
  if (dice.chance(0.7)) drawFace(pen, x + width / 2, middle, Math.min(height * 0.35, width / 8));
}

function drawWindow(pen, dice, position, style, board, margin) {
  const panel = style.isDark
    ? shade(style.open, dice.real(-0.4, 0.15))
    : shade(style.open, dice.real(-0.15, 0.8));
  const [font, ink] = [dice.pick(FONTS), css(legible(panel, panel, 120))];
  const text = { font, height: 9, align: 'left' };
  const [width, height] = [
    board.width + margin.left + margin.right,
    board.height + margin.top + margin.bottom,
  ];
  box(pen, css(panel), 0, 0, width, height);
  if (margin.hasTitle) {
    box(pen, css(hsl(dice.whole(0, 359), dice.real(0, 0.7), 0.3)), 0, 0, width, TITLE);
    write(pen, '#fff', 'Mines', 8, TITLE / 2, text);
    ['#f55', '#fb3', '#3c5'].forEach((fill, at) =>
      disc(pen, fill, width - 13 - at * 18, TITLE / 2, 6),
    );
    write(pen, ink, 'Game    View    Help', 8, TITLE + MENU / 2, text);
  }
  if (style.relief === 'bevel') {
    const edges = [-0.4, style.isDark ? 0.3 : 0.8].map((share) => css(shade(panel, share)));
    bevel(pen, ...edges, margin.left - 3, margin.top - 3, board.width + 6, board.height + 6, 3);
  }
  const header = [margin.left, margin.top - margin.header - 4, board.width, margin.header];
  drawCounters(pen, dice, { font, ink, panel, minesLeft: position.minesLeft }, ...header);
  if (margin.bottom > margin.left)
    write(pen, ink, `Best time: ${dice.whole(9, 300)} s`, margin.left, height - 14, text);
  if (margin.right === margin.left) return;
  ['New game', 'Pause', 'Best times'].forEach((label, at) => {
    box(
      pen,
      css(shade(panel, style.isDark ? 0.15 : -0.15)),
      width - 112,
      margin.top + at * 38,
      102,
      30,
      4,
    );
    write(pen, ink, label, width - 61, margin.top + at * 38 + 15, { font, height: 9 });
  });
}

function drawDesktop(pen, dice, width, height) {
  const tone = () => css(hsl(dice.whole(0, 359), dice.real(0.1, 0.7), dice.real(0.2, 0.7)));
  const text = { font: dice.pick(FONTS), height: 8, align: 'left' };
  box(pen, gradient(pen, tone(), tone(), 0, 0, width, height), 0, 0, width, height);
  for (let y = 16; y < height * 0.6; y += 72) {
    box(pen, tone(), 18, y, 40, 40, 7);
    write(pen, '#fff', words(dice, 1), 18, y + 52, text);
  }
  const [x, y] = [dice.whole(80, width >> 1), dice.whole(10, height >> 1)];
  box(pen, '#fafafa', x, y, 460, 320);
  for (let line = 1; line < 17; line++)
    write(pen, '#333', words(dice, 9), x + 12, y + line * 18, text);
  box(pen, '#20242b', 0, height - 36, width, 36);
  for (let at = 0; at < 7; at++) box(pen, tone(), 10 + at * 38, height - 31, 26, 26, 4);
}

/** A canvas with all but the board drawn on it, and where the board belongs. */
export function drawnSurroundings(dice, position, style, board) {
  const kind = dice.pick(['crop', 'crop', 'window', 'window', 'window', 'desktop']);
  const [border, header, hasTitle] = [dice.whole(5, 28), dice.whole(32, 58), dice.chance(0.7)];
  const margin = {
    header,
    hasTitle,
    left: border,
    top: header + 8 + (hasTitle ? TITLE + MENU : 0),
    right: border + dice.pick([0, 0, 0, 120]),
    bottom: border + dice.pick([0, 26]),
  };
  let [width, height] = [
    board.width + margin.left + margin.right,
    board.height + margin.top + margin.bottom,
  ];
  let [x, y] = [0, 0];
  if (kind === 'crop') {
    const slack = dice.pick([0, 4, 16]);
    const [left, top, right, bottom] = [0, 1, 2, 3].map(() =>
      dice.whole(0, Math.min(slack, border)),
    );
    [x, y] = [left - margin.left, top - margin.top];
    [width, height] = [board.width + left + right, board.height + top + bottom];
  } else if (kind === 'desktop') {
    const [across, down] = [Math.max(120, 1024 - width), Math.max(80, 680 - height)];
    [x, y] = [dice.whole(0, across), dice.whole(0, down - 36)];
    [width, height] = [width + across, height + down];
  }
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  if (kind === 'desktop') drawDesktop(pen, dice, width, height);
  pen.translate(x, y);
  drawWindow(pen, dice, position, style, board, margin);
  pen.resetTransform();
  return { canvas, left: x + margin.left, top: y + margin.top };
}
