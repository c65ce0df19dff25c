import { PRESETS } from '#lib/core/spec.ts';
import { timed, type Figure } from './report.ts';
import { selfPlay } from './self-play.ts';

const GAMES = Number(process.env.GAMES ?? 200_000);

export async function measure(): Promise<Figure[]> {
  let wins = 0;
  const ms = timed(() => {
    for (let game = 0; game < GAMES; game++) if (selfPlay(PRESETS.expert, `game ${game}`)) wins++;
  });
  const rate = wins / GAMES;
  const margin = (196 * Math.sqrt((rate * (1 - rate)) / GAMES)).toFixed(2);
  const name = `Expert games won of ${GAMES.toLocaleString('en')} (95% interval ±${margin} points)`;
  return [
    { name, value: rate * 100, unit: '%', atLeast: 41.2 },
    { name: 'Expert games played', value: (GAMES * 1000) / ms, unit: 'a second', atLeast: 100 },
  ];
}
