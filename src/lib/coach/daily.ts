import { cellCount } from '#lib/core/grid.ts';
import { layoutOf } from '#lib/core/layout.ts';
import { seededRandom } from '#lib/core/random.ts';
import { makeRules } from '#lib/core/rules.ts';
import { PRESETS } from '#lib/core/spec.ts';
import type { Setup } from '#lib/record/record.ts';
import { dealNoGuess } from '#lib/solver/deal.ts';

/** The same no-guess board for everyone on a calendar date, written `2026-12-25`. */
export function dailySetup(day: string): Setup {
  const spec = PRESETS.intermediate;
  const seed = `daily ${day}`;
  const start = seededRandom(`${seed} start`)(cellCount(spec));
  const deal = dealNoGuess({ ...spec, start, seed, cap: 'count' });
  if (!deal) throw new Error(`No board was found for ${day}.`);
  return {
    ...spec,
    rules: makeRules('classic', { noGuess: true }),
    origin: { kind: 'daily', day },
    layout: layoutOf(spec, deal.mineCells),
    start,
    grade: deal.grade,
  };
}
