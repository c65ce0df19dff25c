export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly atMost?: number;
  readonly atLeast?: number;
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

/** Prints a row of a Markdown table, and returns whether the figure keeps its budget. */
export function printFigure({ name, value, unit, atMost, atLeast }: Figure): boolean {
  const holds = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const budget = atMost ? `at most ${atMost}` : atLeast ? `at least ${atLeast}` : '';
  const shown = Number(value.toPrecision(value < 10 ? 2 : unit === '%' ? 4 : 3));
  console.log(`| ${name} | ${shown} ${unit} | ${budget}${holds ? '' : ' (missed)'} |`);
  return holds;
}

/** Milliseconds on the wall clock. */
export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
