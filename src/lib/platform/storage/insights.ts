// The cache of insights, from which Progress is made. `reviewing.ts` fills it.
import type { Insight } from '#lib/coach/insight.ts';
import { database } from './database.ts';

/** Some may be of another version, or damaged: `fits` tells. */
export const readInsights = async (): Promise<Insight[]> =>
  (await (await database()).getAll('insights')).flat().filter((insight) => insight?.id);
