import { createCanvas } from '@napi-rs/canvas';
import { css, hsl } from './colour.ts';
import { seededDice } from './dice.ts';
import { FONTS, box, disc, words, write } from './pen.ts';
import { worn } from './wear.ts';

// Each kind is drawn in a square of this side.
const SIDE = 432;

function eachCell(columns, rows, draw) {
  const [width, height] = [SIDE / columns, SIDE / rows];
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++)
      draw({ column, row, x: column * width, y: row * height, width, height });
}

function table(pen, line, columns, rows, text, contentOf) {
  box(pen, line, 0, 0, SIDE + 1, SIDE + 1);
  eachCell(columns, rows, ({ column, row, x, y, width, height }) => {
    const { fill = '#fff', label = '' } = contentOf(column, row);
    box(pen, fill, x + 1, y + 1, width - 1, height - 1);
    write(pen, '#222', label, x + width / 2, y + height / 2, text);
  });
}

const KINDS = {
  text(pen, dice, font) {
    for (let y = 8; y < SIDE; y += 20)
      write(pen, '#222', words(dice, 11), 0, y, { font, height: 10, align: 'left' });
  },
  chart(pen, dice, font, hue) {
    table(pen, '#ccc', 12, 12, { font, height: 9 }, () => ({}));
    eachCell(12, 1, ({ column, x }) => {
      const height = dice.whole(30, SIDE);
      box(pen, css(hsl(hue, 0.6, 0.5)), x + 6, SIDE - height, 24, height);
      write(pen, '#222', column + 1, x + 18, SIDE + 10, { font, height: 9 });
    });
  },
  sudoku(pen, dice, font) {
    const digit = (column, row) => ((row * 3 + Math.floor(row / 3) + column * 4) % 9) + 1;
    table(pen, '#999', 9, 9, { font, height: 24 }, (column, row) => ({
      label: dice.chance(0.4) ? digit(column, row) : '',
    }));
    for (let at = -1; at < SIDE; at += SIDE / 3) {
      box(pen, '#111', at, -1, 3, SIDE + 3);
      box(pen, '#111', -1, at, SIDE + 3, 3);
    }
  },
  chessboard(pen, dice, font, hue) {
    eachCell(8, 8, ({ column, row, x, y, width }) => {
      box(pen, css(hsl(hue, 0.35, (row + column) % 2 ? 0.45 : 0.82)), x, y, width, width);
      if (!dice.chance(row < 2 || row > 5 ? 0.7 : 0.15)) return;
      const fill = row < 4 ? '#111' : '#fff';
      disc(pen, fill, x + 27, y + 17, 8);
      box(pen, fill, x + 22, y + 20, 10, 22);
      box(pen, fill, x + 13, y + 39, 28, 8, 3);
    });
  },
  calendar(pen, dice, font, hue) {
    const first = dice.whole(6, 12);
    table(pen, '#bbb', 7, 7, { font, height: 16 }, (column, row) => {
      const day = row * 7 + column - first;
      if (row === 0) return { fill: css(hsl(hue, 0.5, 0.8)), label: 'MTWTFSS'[column] };
      return day >= 1 && day <= 31 ? { label: day } : { fill: '#eee' };
    });
  },
  spreadsheet(pen, dice, font) {
    table(pen, '#ccc', dice.whole(5, 9), 18, { font, height: 9 }, (column, row) =>
      row && column
        ? { label: dice.chance(0.7) ? dice.whole(0, 999) : '' }
        : { fill: '#e8e8e8', label: row || ' ABCDEFGH'[column] },
    );
  },
  crossword(pen, dice, font) {
    const [size, filled] = [dice.pick([9, 12, 16]), dice.pick([0.2, 0.9])];
    table(pen, '#111', size, size, { font, height: 210 / size }, (column, row) =>
      dice.chance(row % 2 && column % 2 ? 0.8 : 0.08)
        ? { fill: '#111' }
        : { label: dice.chance(filled) ? dice.pick('AEIOTNSRLD') : '' },
    );
  },
  doubling(pen, dice, font) {
    box(pen, '#bbada0', -6, -6, SIDE + 12, SIDE + 12, 8);
    eachCell(4, 4, ({ x, y }) => {
      const power = dice.chance(0.3) ? 0 : dice.whole(1, 9);
      box(
        pen,
        power ? css(hsl(50 - power * 4, 0.7, 0.92 - power * 0.04)) : '#cdc1b4',
        x + 6,
        y + 6,
        96,
        96,
        5,
      );
      if (power) write(pen, '#554', 2 ** power, x + 54, y + 54, { font, height: 28 });
    });
  },
  noise(pen, dice) {
    const size = dice.pick([16, 54, 108]);
    eachCell(size, size, ({ x, y, width }) =>
      box(pen, css([0, 1, 2].map(() => dice.whole(0, 255))), x, y, width, width),
    );
  },
};

/** The pixels of something that is no Minesweeper. Seeds that end in 0 to 8 give each kind once. */
export function drawnOther(seed) {
  const dice = seededDice(`other ${seed}`);
  const kinds = Object.values(KINDS);
  const number = /\d+$/.exec(seed)?.[0];
  const draw = number ? kinds[number % kinds.length] : dice.pick(kinds);
  const [scale, across, down] = [dice.real(0.7, 1.5), dice.whole(20, 160), dice.whole(20, 80)];
  const canvas = createCanvas(
    ...[across, down].map((margin) => Math.round((SIDE + 2 * margin) * scale)),
  );
  const pen = canvas.getContext('2d');
  box(pen, css(hsl(dice.whole(0, 359), 0.3, dice.real(0.9, 1))), 0, 0, canvas.width, canvas.height);
  pen.scale(scale, scale);
  pen.translate(across, down);
  draw(pen, dice, dice.pick(FONTS), dice.whole(0, 359));
  return worn(dice, canvas);
}
