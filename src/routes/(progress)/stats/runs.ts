// What the charts over runs of wins have in common.
import type { ScaleOptions } from '@observablehq/plot';
import type { GameRun } from '#lib/progress/samples.ts';

export const middleOf = ({ from, to }: GameRun<unknown>): number => (from + to) / 2;

export const runLabel = ({ from, to }: GameRun<unknown>): string => `${from}–${to}`;

export const winsAxis = (label: string, wins: number): ScaleOptions => ({
  label,
  domain: [1, wins],
  ticks: 5,
  tickFormat: 'd',
  labelAnchor: 'center',
  labelArrow: 'none',
});
