export const isWhole = (value: unknown, least: number, most: number): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;

/** The format version that stored data claims, or 0 where it claims none. */
export function versionOf(data: unknown): number {
  const { version } = Object(data) as { version?: unknown };
  return isWhole(version, 1, Infinity) ? version : 0;
}
