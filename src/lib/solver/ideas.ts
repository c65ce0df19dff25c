// Plays a layout as a pupil would: with named ideas only, and always the simplest that applies.
// So the hardest idea that it uses is one that the board needs.
import { MINE } from '#lib/core/cell.ts';
import type { Layout } from '#lib/core/layout.ts';
import type { Spec } from '#lib/core/spec.ts';
import { MINED, SAFE, UNKNOWN, type Field, type Pair } from './field.ts';
import { Player } from './player.ts';

/** Simplest first. `flagged 1-2` has the 2's own mine found already, so it reads either way. */
const IDEAS = [
  'single',
  '1-1',
  '1-2',
  'flagged 1-2',
  'hidden',
  'pair',
  'three',
  'counting',
] as const;

export type Idea = (typeof IDEAS)[number];

interface Deduction {
  readonly idea: Idea;
  readonly mines: readonly number[];
  readonly safe: readonly number[];
}

/** Unknown spots, and how many mines lie among them. */
interface Tally {
  readonly spots: readonly number[];
  readonly need: number;
}

const MOST_IN_TWO_NUMBERS = 16;

const rankOf = (idea: Idea): number => IDEAS.indexOf(idea);

const without = (a: Tally, b: Tally): number[] => a.spots.filter((spot) => !b.spots.includes(spot));
const overlap = (a: Tally, b: Tally): boolean => a.spots.some((spot) => b.spots.includes(spot));

const talliesOf = (field: Field, clues: readonly number[]): Tally[] =>
  clues.map((clue) => ({
    spots: field.spotsAround(clue, field.mask[clue]),
    need: field.need[clue],
  }));

/** Every two numbers that share no cell, added up. */
const sumsOf = (tallies: readonly Tally[]): Tally[] =>
  tallies.flatMap((a, index) =>
    tallies
      .slice(0, index)
      .filter((b) => !overlap(a, b))
      .map((b) => ({ spots: [...a.spots, ...b.spots], need: a.need + b.need })),
  );

function ideaOf(field: Field, layout: Layout, { more, less }: Pair): Idea {
  const { need, stride } = field;
  const isSideBySide = [1, stride].includes(Math.abs(more - less));
  if (!isSideBySide || need[less] !== 1 || need[more] > 2) return 'pair';
  const number = layout[field.cellOf(more)];
  if (layout[field.cellOf(less)] !== 1 || number > 2) return 'hidden';
  if (number === 1) return '1-1';
  return need[more] === 2 ? '1-2' : 'flagged 1-2';
}

function fromTwo(field: Field, layout: Layout, clues: readonly number[]): Deduction | undefined {
  const [simplest] = clues
    .flatMap((clue) => field.pairsWith(clue))
    .map((pair) => ({ ...pair, idea: ideaOf(field, layout, pair) }))
    .sort((a, b) => rankOf(a.idea) - rankOf(b.idea));
  if (!simplest) return undefined;
  const { idea, more, less, mines, safe } = simplest;
  return { idea, mines: field.spotsAround(more, mines), safe: field.spotsAround(less, safe) };
}

function compare(more: Tally, less: Tally): Deduction | undefined {
  const [mines, safe] = [without(more, less), without(less, more)];
  const holds = more.need - less.need === mines.length && mines.length + safe.length > 0;
  return holds ? { idea: 'three', mines, safe } : undefined;
}

function fromThree(field: Field, clues: readonly number[]): Deduction | undefined {
  const tallies = talliesOf(field, clues);
  for (const third of tallies) {
    for (const sum of sumsOf(tallies.filter((other) => other !== third && overlap(other, third)))) {
      const found = compare(sum, third) ?? compare(third, sum);
      if (found) return found;
    }
  }
}

/** No number, one or two use up the mines that are left. */
function fromCount(field: Field, clues: readonly number[]): Deduction | undefined {
  if (field.minesLeft > MOST_IN_TWO_NUMBERS) return undefined;
  const tallies = talliesOf(field, clues);
  const all = { spots: field.spotsThatAre(UNKNOWN), need: field.minesLeft };
  const user = [{ spots: [], need: 0 }, ...tallies, ...sumsOf(tallies)].find(
    ({ spots, need }) => need === all.need && spots.length < all.spots.length,
  );
  return user && { idea: 'counting', mines: [], safe: without(all, user) };
}

export class Pupil {
  readonly #player: Player;
  readonly #hardest: number;

  constructor(spec: Spec, hardest: Idea) {
    this.#player = new Player(spec, 'single');
    this.#hardest = rankOf(hardest);
  }

  /** The idea of each step that one number could not make, or undefined where it gets stuck. */
  play(layout: Layout, start: number): Idea[] | undefined {
    const { field, mined, spots } = this.#player;
    layout.forEach((under, cell) => (mined[spots[cell]] = Number(under === MINE)));
    this.#player.begin(field.spotOf(start));
    const used: Idea[] = [];
    while (!this.#player.advance()) {
      const found = this.#deduce(layout);
      if (!found || rankOf(found.idea) > this.#hardest) return undefined;
      for (const spot of found.mines) field.settle(spot, MINED);
      for (const spot of found.safe) field.settle(spot, SAFE);
      used.push(found.idea);
    }
    return used;
  }

  #deduce(layout: Layout): Deduction | undefined {
    const { field } = this.#player;
    const clues = field.activeClues();
    const knows = (idea: Idea): boolean => rankOf(idea) <= this.#hardest;
    return (
      fromTwo(field, layout, clues) ??
      (knows('three') ? fromThree(field, clues) : undefined) ??
      (knows('counting') ? fromCount(field, clues) : undefined)
    );
  }
}
