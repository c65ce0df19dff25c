// One level of a statechart: a state's children, and the arrows between them. What happens further
// in shows as an arrow that returns to its box. The build lays levels out, and the README draws one.
import { allStates, isWithin, type ChartState, type ChartTransition } from './chart.ts';

export interface Arrow {
  /** Paths of boxes. One that lies outside the level is a way out of it. */
  readonly from: string;
  readonly to: string;
  /** What sets it off, the commonest first, each with the transitions that it stands for. */
  readonly labels: readonly { readonly text: string; readonly ids: readonly string[] }[];
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A level as it is laid out, in pixels at 14 px type. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly (Box & { readonly path: string })[];
  readonly arrows: readonly (Arrow & {
    readonly points: readonly (readonly number[])[];
    readonly label: Box;
  })[];
}

export interface DrawnMachine {
  /** By the path of the state whose children they show. */
  readonly levels: Record<string, Drawing | undefined>;
  readonly file: string;
  /** Where each transition stands in that file, by its id. */
  readonly lines: Record<string, number | undefined>;
}

/** An arrow shows this many labels, and a box this many of its states. */
export const MOST_SHOWN = 3;

/** The initial state's own events say most about a box, so the innermost come first. */
const insideOut = (state: ChartState): ChartState[] => [
  ...state.children
    .toSorted((a, b) => Number(b.isInitial) - Number(a.isInitial))
    .flatMap(insideOut),
  state,
];

const textOf = ({ event, guard }: ChartTransition): string =>
  event || (guard ? `[${guard}]` : 'always');

export function arrowsIn(level: ChartState): Arrow[] {
  const boxOf = (path: string): string =>
    level.children.find((child) => isWithin(path, child.path))?.path ?? path;
  const arrows = new Map<string, { from: string; to: string; labels: Map<string, string[]> }>();
  for (const box of level.children) {
    const transitions = insideOut(box)
      .flatMap((state) => state.transitions)
      .sort((a, b) => Number(!a.event) - Number(!b.event));
    for (const transition of transitions) {
      const [from, to] = [box.path, boxOf(transition.target ?? box.path)];
      const arrow = arrows.get(`${from} ${to}`) ?? {
        from,
        to,
        labels: new Map<string, string[]>(),
      };
      const text = textOf(transition);
      arrow.labels.set(text, [...(arrow.labels.get(text) ?? []), transition.id]);
      arrows.set(`${from} ${to}`, arrow);
    }
  }
  return [...arrows.values()].map(({ from, to, labels }) => ({
    from,
    to,
    labels: [...labels].map(([text, ids]) => ({ text, ids })),
  }));
}

/** The states that can be unfolded, the machine itself first. */
export const levelsOf = (chart: ChartState): ChartState[] =>
  allStates(chart).filter(({ children }) => children.length > 0);

/** The first few, with the last of them giving way to one that must be seen. */
export function firstFew<T>(items: readonly T[], isWanted: (item: T) => boolean): T[] {
  const few = items.slice(0, MOST_SHOWN);
  const wanted = items.find(isWanted);
  return wanted === undefined || few.some(isWanted) ? few : [...few.slice(0, -1), wanted];
}
