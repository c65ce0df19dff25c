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
