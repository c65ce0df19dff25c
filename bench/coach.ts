import { hintFor } from '#lib/coach/hint.ts';
import { reviewGame } from '#lib/coach/review.ts';
import { PRESETS } from '#lib/core/spec.ts';
import { scriptedGame } from '../tests/support/scripted-player.ts';
import { spread, timed, type Figure } from './report.ts';
import { selfPlay } from './self-play.ts';

export async function measure(): Promise<Figure[]> {
  const hints: number[] = [];
  for (let game = 0; game < 200; game++) {
    selfPlay(PRESETS.expert, `hints ${game}`, (board) => {
      hints.push(timed(() => hintFor({ ...board, win: 'clear', near: 0, start: null })));
    });
  }
  const records = Array.from(
    { length: 20 },
    (_, game) => scriptedGame(`review ${game}`, 'needless').record,
  );
  const reviews = records.map((record) => timed(() => reviewGame(record)));
  return [
    ...spread('A hint on Expert', hints, undefined, 50),
    {
      name: 'A review of an Expert game with its time split, slowest of 20',
      value: Math.max(...reviews),
      unit: 'ms',
      atMost: 150,
    },
  ];
}
