// Ways to cut a run of games, oldest first, into parts that can be compared.

/** How many games make "lately", and "at first". */
export const RECENT_GAMES = 30;
/** With fewer, one odd game would decide what Progress says. */
export const LEAST_GAMES = 10;

/** As many of the first as of the latest, with none in both. */
export function firstAndLatest<T>(items: readonly T[]): [first: T[], latest: T[]] {
  const count = Math.min(RECENT_GAMES, items.length >> 1);
  return [items.slice(0, count), items.slice(items.length - count)];
}

export interface GameRun<T> {
  /** The numbers of its first and last item, counted from 1. */
  readonly from: number;
  readonly to: number;
  readonly items: readonly T[];
}

const MOST_RUNS = 12;
const SHORTEST_RUN = 5;

/** Runs of nearly equal length that hold every item once: the points of a trend. */
export function splitIntoRuns<T>(items: readonly T[]): GameRun<T>[] {
  const count = Math.min(MOST_RUNS, Math.floor(items.length / SHORTEST_RUN));
  const edge = (run: number): number => Math.round((run * items.length) / count);
  return Array.from({ length: count }, (_, run) => ({
    from: edge(run) + 1,
    to: edge(run + 1),
    items: items.slice(edge(run), edge(run + 1)),
  }));
}
