import { GRID_NAMES } from '#lib/core/grid.ts';
import { GRID_PRESETS } from '#lib/core/grid-presets.ts';
import { specLabel } from '#lib/text/numbers.ts';
import type { Figure } from './report.ts';
import { selfPlay } from './self-play.ts';

const GAMES = 500;

export const measure = async (): Promise<Figure[]> =>
  GRID_NAMES.flatMap((grid) =>
    (['beginner', 'intermediate', 'expert'] as const).map((level) => {
      const spec = GRID_PRESETS[grid][level];
      const wins = Array.from({ length: GAMES }, (_, game) =>
        selfPlay(spec, `game ${game}`),
      ).filter(Boolean);
      return {
        name: `Games won of ${GAMES}, ${specLabel(spec)}`,
        value: (100 * wins.length) / GAMES,
        unit: '%',
      };
    }),
  );
