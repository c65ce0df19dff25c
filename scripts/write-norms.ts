// Usage: npm run norms -- CREDIT FOLDER. Each archive or subfolder of FOLDER holds replays by one player.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { insightOf } from '#lib/coach/insight.ts';
import { presetOf } from '#lib/core/spec.ts';
import { fitNorm } from '#lib/progress/norms.ts';
import type { ReviewedGame } from '#lib/progress/reviewed.ts';
import { summarise } from '#lib/record/summary.ts';
import { eachEntry, openEntry } from '../src/cli/open.ts';

const [credit, folder] = process.argv.slice(2);
if (!folder) throw new Error('Usage: npm run norms -- CREDIT FOLDER');

const players: ReviewedGame[][] = [];
for (const name of readdirSync(folder).sort()) {
  const wins: ReviewedGame[] = [];
  for await (const entry of eachEntry([join(folder, name)])) {
    const source = await openEntry(entry);
    if (source.kind !== 'game') continue;
    const [game, insight] = [summarise(source.record), insightOf(source.record)];
    if (game.result === 'won' && insight.hasPath) wins.push({ game, insight });
  }
  players.push(wins);
}

const norms = ['intermediate', 'expert'].map((preset) => [
  preset,
  fitNorm(
    players
      .map((wins) => wins.filter(({ game }) => presetOf(game) === preset))
      .filter(({ length }) => length >= 3),
  ),
]);
writeFileSync(
  'src/lib/progress/norms.json',
  `${JSON.stringify({ credit, norms: Object.fromEntries(norms) })}\n`,
);
