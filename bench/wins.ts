import { PRESETS } from '#lib/core/spec.ts';
import type { Figure } from './report.ts';
import { selfPlay } from './self-play.ts';

const GAMES = Number(process.env.GAMES ?? 10_000);
/** With fewer games, chance alone would decide whether the budget is kept. */
const GAMES_TO_JUDGE = 200_000;

export async function measure(): Promise<Figure[]> {
  let wins = 0;
  for (let game = 0; game < GAMES; game++) if (selfPlay(PRESETS.expert, `game ${game}`)) wins++;
  const rate = wins / GAMES;
  const margin = (196 * Math.sqrt((rate * (1 - rate)) / GAMES)).toFixed(2);
  const name = `Expert games won of ${GAMES.toLocaleString('en')} (95% interval ±${margin} points)`;
  const atLeast = GAMES >= GAMES_TO_JUDGE ? 41.2 : undefined;
  return [{ name, value: rate * 100, unit: '%', atLeast }];
}
