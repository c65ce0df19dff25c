import { expect, test } from 'vitest';
import { drawnLook, drawnOther } from '../../../tests/support/looks/index.ts';
import { sweep } from '../../../tests/support/sweep.ts';
import { readPicture } from './read.ts';

const rowsOf = ({ frame, cells }) =>
  Array.from(cells, (shown) => '012345678.F'[shown])
    .join('')
    .match(RegExp(`.{${frame.width}}`, 'g'));

const isWarned = ({ doubtful, isFrameDoubtful }) => doubtful.length > 0 || isFrameDoubtful;

const LOOKS = sweep(10, 200);

test('nine in ten drawn looks are read exactly, and none is misread without a warning', () => {
  const outcomes = Array.from({ length: LOOKS }, (_, index) => {
    const seed = `${process.env.PROPERTY_SEED ?? 'look'} ${index}`;
    const { pixels, rows } = drawnLook(seed);
    const reading = readPicture(pixels);
    const isRight = reading !== null && String(rowsOf(reading)) === String(rows);
    return { seed, isRight, isWarned: reading === null || isWarned(reading) };
  });
  const wrong = outcomes.filter(({ isRight }) => !isRight);
  expect(wrong.filter(({ isWarned }) => !isWarned)).toEqual([]);
  expect(wrong.length).toBeLessThanOrEqual(LOOKS / 10);
  // A warning on every picture would say nothing.
  expect(outcomes.filter(({ isWarned }) => isWarned).length).toBeLessThan(LOOKS / 5);
}, 400_000);

const sweepOf = (trait, count) =>
  Array.from({ length: count }, (_, index) => {
    const seed = `${process.env.PROPERTY_SEED ?? trait} ${index}`;
    const { pixels, rows, cutSides } = drawnLook(seed, trait);
    const reading = readPicture(pixels);
    const isRight = reading !== null && String(rowsOf(reading)) === String(rows);
    return { seed, reading, isRight, cutSides };
  });

const seedsOf = (outcomes) => outcomes.map(({ seed }) => seed);

test.each([
  ['crop', sweep(12, 150)],
  ['wide', sweep(4, 30)],
  ['faint', sweep(4, 30)],
  ['borderless', sweep(4, 30)],
  ['ornaments', sweep(4, 30)],
])(
  'three in four %s looks are read exactly, with no false wall and no silent fault',
  (trait, count) => {
    const outcomes = sweepOf(trait, count);
    const read = outcomes.filter(({ reading }) => reading !== null);
    const hasFalseWall = ({ reading, cutSides }) =>
      cutSides.some((side) => !reading.openSides.includes(side));
    expect(seedsOf(read.filter(hasFalseWall))).toEqual([]);
    expect(seedsOf(read.filter(({ reading }) => reading.isFinished))).toEqual([]);
    expect(seedsOf(read.filter(({ isRight, reading }) => !isRight && !isWarned(reading)))).toEqual(
      [],
    );
    expect(read.filter(({ isRight }) => isRight).length).toBeGreaterThanOrEqual(count * 0.75);
  },
  200_000,
);

test.each(['won', 'lost'])(
  'three in four %s boards are called finished',
  (trait) => {
    const outcomes = sweepOf(trait, sweep(4, 30));
    const finished = outcomes.filter(({ reading }) => reading?.isFinished);
    expect(finished.length).toBeGreaterThanOrEqual(outcomes.length * 0.75);
  },
  200_000,
);

test('a board in a window has four walls', () => {
  expect(readPicture(drawnLook('look 3').pixels).openSides).toEqual([]);
});

test('a picture of something else is refused', () => {
  const seeds = Array.from({ length: sweep(3, 18) }, (_, index) => `other ${index}`);
  expect(seeds.filter((seed) => readPicture(drawnOther(seed)) !== null)).toEqual([]);
}, 120_000);

test.each([1, 7, 40])('a picture of %i pixels a side is refused', (side) => {
  const data = Uint8Array.from({ length: side * side * 4 }, (_, at) => (at * at) % 251);
  expect(readPicture({ width: side, height: side, data })).toBeNull();
});

test('corners that are a little off are moved onto the grid', () => {
  const { pixels, rows } = drawnLook('look 4');
  const { frame } = readPicture(pixels);
  const off = (frame.right - frame.left) / frame.width / 5;
  const dragged = {
    ...frame,
    left: frame.left + off,
    top: frame.top - off,
    bottom: frame.bottom + off,
  };
  expect(rowsOf(readPicture(pixels, dragged))).toEqual(rows);
});

test('a number that cannot be true is doubted, and the rest is still read', () => {
  const { pixels, rows } = drawnLook('look 4');
  const { frame } = readPicture(pixels);
  const shown = rows.join('');
  const isAmongBlanks = (cell) =>
    [-1, 0, 1].every((down) =>
      [-1, 0, 1].every((across) => shown[cell + down * frame.width + across] === '0'),
    );
  const [from, to] = [shown.indexOf('1'), [...shown].findIndex((_, cell) => isAmongBlanks(cell))];
  const side = (frame.right - frame.left) / frame.width;
  const startOf = (cell, line) =>
    4 *
    (Math.round(frame.top + Math.floor(cell / frame.width) * side + line) * pixels.width +
      Math.round(frame.left + (cell % frame.width) * side));
  for (let line = 0; line < side; line++)
    pixels.data.copyWithin(
      startOf(to, line),
      startOf(from, line),
      startOf(from, line) + 4 * Math.round(side),
    );
  const reading = readPicture(pixels);
  expect(reading.doubtful).toContain(to);
  expect([...rowsOf(reading).join('')].toSpliced(to, 1)).toEqual([...shown].toSpliced(to, 1));
});

test.each([0.45, 0.6, 0.77])(
  'a board that the picture cuts off at %f of its height is open below',
  (share) => {
    const { pixels, rows } = drawnLook('look 4');
    const { top, bottom } = readPicture(pixels).frame;
    const reading = readPicture({ ...pixels, height: Math.round(top + share * (bottom - top)) });
    expect(reading.openSides).toContain('bottom');
    expect(rowsOf(reading)).toEqual(rows.slice(0, Math.floor(share * rows.length)));
  },
);
