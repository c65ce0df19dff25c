import type { GridName, Size } from '#lib/core/grid.ts';

export const NO_VALUE = '–';

export const wholeSeconds = (ms: number): number => Math.floor(ms / 1000);

/** Cut off like a stopwatch, not rounded, so that it agrees with the whole seconds. */
export const hundredths = (ms: number | null): string =>
  ms === null ? NO_VALUE : (Math.floor(ms / 10) / 100).toFixed(2);

export const decimal = (value: number | null): string => value?.toFixed(2) ?? NO_VALUE;

export const percent = (share: number | null): string =>
  share === null ? NO_VALUE : `${Math.round(share * 100)}%`;

export const specLabel = (
  { width, height, mines, grid }: Size & { mines: number | null },
  names?: Record<GridName, string>,
): string => `${width}×${height}/${mines ?? '?'}${grid ? ` ${names?.[grid] ?? grid}` : ''}`;

/** A chance in whole percent, which reads 0 or 100 only where it is certain. */
export function wholeChance(chance: number): number {
  const rounded = Math.round(chance * 100);
  return chance === 0 || chance === 1 ? rounded : Math.min(99, Math.max(1, rounded));
}

export function chanceLabel(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  return chance < 1 && chance >= 0.995 ? '>99%' : `${wholeChance(chance)}%`;
}

/** With the English article that its sound takes: "an 11%", but "a 12%". */
export const withArticle = (chance: string): string =>
  `${/^(8|1[18](?!\d))/.test(chance) ? 'an' : 'a'} ${chance}`;
