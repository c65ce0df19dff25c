// Sums, averages, and rounding for figures that must add up.

export const sumOf = <T>(items: readonly T[], valueOf: (item: T) => number): number =>
  items.reduce((sum, item) => sum + valueOf(item), 0);

export const meanOf = <T>(items: readonly T[], valueOf: (item: T) => number): number =>
  sumOf(items, valueOf) / items.length;

export function median(values: readonly (number | null)[]): number | null {
  const sorted = new Float64Array(values.filter((value) => value !== null)).sort();
  const middle = sorted.length >> 1;
  if (sorted.length === 0) return null;
  return sorted.length % 2 ? sorted[middle] : (sorted[middle - 1] + sorted[middle]) / 2;
}

const TENTH = 100;

export const rounded = (time: number): number => Math.round(time / TENTH) * TENTH + 0;

/** Rounds to tenths that add up to `total`, by moving those that rounding had moved furthest. */
export function roundedTo(total: number, parts: readonly number[]): number[] {
  const shown = parts.map(rounded);
  for (let gap = total - shown.reduce((sum, part) => sum + part, 0); Math.abs(gap) >= TENTH;) {
    const step = Math.sign(gap) * TENTH;
    // A part that is nothing stays nothing, unless all are.
    const pulls = parts.map((part, at) => (part === 0 ? -Infinity : (part - shown[at]) * step));
    shown[pulls.indexOf(Math.max(...pulls))] += step;
    gap -= step;
  }
  return shown;
}
