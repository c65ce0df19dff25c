// What sets some programs and pictures apart. Each is drawn with dice of its own, on any look.
import { createCanvas } from '@napi-rs/canvas';
import { BLACK, WHITE, css, hsl, legible, mix, shade } from './colour.ts';
import { box, disc, polygon } from './pen.ts';

// As with flags, each drawing lies in a cell 100 wide, with its middle at the origin.
const ORNAMENTS = [
  (pen, fill) => {
    for (let turn = 0; turn < 5; turn++)
      disc(pen, fill, 15 * Math.cos(turn * 1.257), 15 * Math.sin(turn * 1.257), 10);
  },
  (pen, fill) => polygon(pen, fill, [-24, 22], [-16, -12], [8, -24], [25, -22], [18, 8]),
  (pen, fill) => [-18, 0, 18].forEach((x) => polygon(pen, fill, [-9, 20], [x * 1.3, -20], [9, 20])),
];

function spiked(pen, fill) {
  disc(pen, fill, 0, 0, 24);
  for (let turn = 0; turn < 4; turn++) {
    box(pen, fill, -34, -3, 68, 6);
    pen.rotate(Math.PI / 4);
  }
  disc(pen, '#fff', -8, -8, 5);
}

const MINES = [spiked, spiked, (pen, fill) => disc(pen, fill, 0, 0, 26)];

/** With every colour of the cells this much nearer to one. */
function faded(style, towards, share) {
  const fade = (colour) => mix(colour, towards, share);
  return {
    open: fade(style.open),
    covered: fade(style.covered),
    between: fade(style.between),
    sheen: style.sheen * (1 - share),
    numbers: style.numbers.map(({ ground, ink }) => ({
      ground: fade(ground),
      ink: mix(ink, towards, share / 2),
    })),
    flag: {
      ...style.flag,
      ground: fade(style.flag.ground),
      pole: legible(style.flag.pole, fade(style.flag.ground), 70),
      cloth: legible(style.flag.cloth, fade(style.flag.ground), 40),
    },
  };
}

/** What each trait changes in a style. */
export const RESTYLED = {
  faint: (dice, style) => faded(style, style.isDark ? BLACK : WHITE, dice.real(0.45, 0.7)),
  borderless: (dice, style) =>
    style.relief === 'bevel' || dice.chance(0.5)
      ? { between: style.open, seam: 'gap', chequer: 0 }
      : { gap: 0, radius: 0, seam: 'gap', chequer: 0, relief: 'gradient' },
  ornaments: (dice, style) => ({
    ornament: {
      draw: dice.pick(ORNAMENTS),
      fill: css(legible(hsl(dice.whole(0, 359), 0.7, 0.6), style.covered, 30)),
      share: dice.real(0.1, 0.3),
      dice,
    },
  }),
  lost(dice, style) {
    const ground = dice.pick([style.open, style.covered]);
    const fill = css(legible(shade(ground, style.isDark ? 0.8 : -0.9), ground, 90));
    return { mine: { draw: dice.pick(MINES), fill, isOpen: ground === style.open } };
  },
};

/** `*` is a mine that is shown, and `!` the one that went off. */
export function finishedRows(dice, { rows, width, mines, numberAt }, trait) {
  const signs = [...rows.join('')];
  const hidden = [...mines].filter((cell) => signs[cell] === '.');
  if (trait === 'lost') {
    for (const cell of hidden) signs[cell] = '*';
    signs[dice.pick(hidden.length > 0 ? hidden : [...mines])] = '!';
  } else {
    const sign = dice.pick('FF.');
    for (const cell of signs.keys()) signs[cell] = mines.has(cell) ? sign : numberAt(cell);
  }
  return signs.join('').match(RegExp(`.{${width}}`, 'g'));
}

function copied(canvas, [left, top, right, bottom], stretch) {
  const [width, height] = [right - left, bottom - top];
  const copy = createCanvas(Math.round(width * stretch), height);
  copy.getContext('2d').drawImage(canvas, left, top, width, height, 0, 0, copy.width, height);
  return copy;
}

export const widened = (dice, canvas) =>
  copied(canvas, [0, 0, canvas.width, canvas.height], dice.real(1.04, 1.25));

/** A part with numbers and covered cells in it, and slivers of the cells or the frame around. */
export function cropped(dice, canvas, { rows, width, height }, { left, top, pitch, gap }) {
  for (let tries = 0; ; tries++) {
    const [across, down] = [width, height].map((most) => dice.whole(5, Math.min(10, most - 1)));
    const [x, y] = [dice.whole(0, width - across), dice.whole(0, height - down)];
    const part = rows.slice(y, y + down).map((row) => row.slice(x, x + across));
    const count = (signs) => part.join('').match(signs)?.length ?? 0;
    if (tries < 200 && (count(/[1-8]/g) < 8 || count(/\./g) < 3)) continue;
    const isCut = { top: y > 0, right: x + across < width, bottom: y + down < height, left: x > 0 };
    const sliver = () => (dice.chance(0.3) ? 0 : dice.real(0, 0.6));
    const place = (from, cells, most) =>
      Math.max(0, Math.min(most, Math.round(from + gap / 2 + cells * pitch)));
    const corners = [
      place(left, x - sliver(), canvas.width),
      place(top, y - sliver(), canvas.height),
      place(left, x + across + sliver(), canvas.width),
      place(top, y + down + sliver(), canvas.height),
    ];
    const cutSides = Object.keys(isCut).filter((side) => isCut[side]);
    return { canvas: copied(canvas, corners, 1), rows: part, cutSides };
  }
}
