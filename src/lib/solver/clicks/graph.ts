// What chording each number would cost and gain. Nodes are the numbers that may be chorded, then the
// openings, then one node that stands for all that is open already. Linked nodes open one another.
import type { Board } from '#lib/core/board.ts';
import { FLAG, isNumber, isOpen, MINE } from '#lib/core/cell.ts';
import { flood } from '#lib/core/flood.ts';
import { block, neighbours } from '#lib/core/grid.ts';
import type { Layout } from '#lib/core/layout.ts';

export type LaidBoard = Board & { readonly layout: Layout };

/** What a path must bring about, from the board as it stands. */
export interface Goal {
  readonly board: LaidBoard;
  /** Covered safe cells to open. */
  readonly opens: readonly number[];
  /** Mines to flag, whether or not a chord needs them. */
  readonly flags: readonly number[];
}

/** A list for each node, end to end in one array, as the search reads them millions of times. */
export interface Lists {
  readonly starts: Int32Array;
  readonly items: Int32Array;
  /** One more than the largest item. */
  readonly range: number;
}

export interface ChordGraph {
  /** The cell of each node that may be chorded. */
  readonly numbers: readonly number[];
  /** A blank cell of each opening. */
  readonly openings: readonly number[];
  /** The cells to open that no opening brings with it. */
  readonly singles: readonly number[];
  readonly links: Lists;
  /** The flags that a number's chord needs, numbered from 0. */
  readonly needs: Lists;
  /** The singles that are open once a number is chorded, by their place in `singles`. */
  readonly reaches: Lists;
}

function listsOf(lists: readonly (readonly number[])[], range: number): Lists {
  const starts = new Int32Array(lists.length + 1);
  lists.forEach((list, node) => (starts[node + 1] = starts[node] + list.length));
  const items = new Int32Array(starts[lists.length]);
  lists.forEach((list, node) => items.set(list, starts[node]));
  return { starts, items, range };
}

const placesOf = (cells: Iterable<number>): Map<number, number> =>
  new Map(Array.from(cells, (cell, place) => [cell, place]));

function placesIn(places: ReadonlyMap<number, number>, cells: readonly number[]): number[] {
  return cells.map((cell) => places.get(cell)).filter((place) => place !== undefined);
}

/** Each opening of the goal, as all the cells that it opens, a blank one first. */
function openingsOf({ board, opens }: Goal): number[][] {
  const found: number[][] = [];
  const taken = new Set<number>();
  for (const start of opens) {
    if (board.layout[start] !== 0 || taken.has(start)) continue;
    const cells = new Set<number>();
    flood(board, start, (cell) => {
      if (cells.has(cell)) return false;
      cells.add(cell);
      taken.add(cell);
      return board.layout[cell] === 0 && !isOpen(board.cells[cell]);
    });
    found.push([...cells]);
  }
  return found;
}

/** Only numbers that are open or in the goal are chorded, so the cost follows the goal's size. */
export function chordGraph(goal: Goal): ChordGraph {
  const { board, opens } = goal;
  const { layout, cells } = board;
  const openings = openingsOf(goal);
  const inOpening = new Set(openings.flat());
  const singles = opens.filter((cell) => !inOpening.has(cell));
  const openBeside = opens.flatMap((cell) =>
    neighbours(board, cell).filter((other) => isOpen(cells[other])),
  );
  const numbers = [...new Set([...opens, ...openBeside])].filter((cell) => isNumber(layout[cell]));
  const [nodes, singlePlaces] = [placesOf(numbers), placesOf(singles)];

  const hubs = [...openings, numbers.filter((cell) => isOpen(cells[cell]))];
  const links = numbers.map((cell) => placesIn(nodes, neighbours(board, cell)));
  for (const hub of hubs) {
    const members = placesIn(nodes, hub);
    for (const node of members) links[node].push(links.length);
    links.push(members);
  }

  const paidFor = new Set(goal.flags);
  const needsFlag = (cell: number): boolean =>
    layout[cell] === MINE && cells[cell] !== FLAG && !paidFor.has(cell);
  const mines = numbers.map((cell) => neighbours(board, cell).filter(needsFlag));
  const minePlaces = placesOf(new Set(mines.flat()));
  const needs = mines.map((some) => placesIn(minePlaces, some));
  const reaches = numbers.map((cell) => placesIn(singlePlaces, block(board, cell)));
  return {
    numbers,
    openings: openings.map(([blank]) => blank),
    singles,
    links: listsOf(links, links.length),
    needs: listsOf(needs, minePlaces.size),
    reaches: listsOf(reaches, singles.length),
  };
}
