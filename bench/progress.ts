import { insightOf, type Insight } from '#lib/coach/insight.ts';
import { bundleOf } from '#lib/platform/storage/writes.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { scriptedGame } from '../tests/support/scripted-player.ts';
import { inDatabase } from '../tests/support/stored.ts';
import { onStage, type Stage } from './browser.ts';
import { restoreGames, timeToShow } from './history.ts';
import type { Figure } from './report.ts';

const WEAKNESSES = ['1-2', 'pointer', 'empty', 'looking', 'needless'];
const HOURS = 3 * 3_600_000;
const REVIEWED = '[data-testid=priorities][aria-busy=false] li';

const copiesOf = (kinds: readonly GameRecord[], count: number): GameRecord[] =>
  Array.from({ length: count }, (_, index) => ({
    ...kinds[index % kinds.length],
    id: `game-${index}`,
    date: Date.UTC(2026, 0) - index * HOURS,
  }));

async function reviewMany(stage: Stage, kinds: readonly GameRecord[]): Promise<Figure[]> {
  const { page, url } = stage;
  await restoreGames(
    stage,
    copiesOf(kinds, 1000).map((game) => ({ game })),
  );
  await page.goto(url, { waitUntil: 'networkidle' });
  const [time, longest] = await page.evaluate(async (reviewed) => {
    const start = performance.now();
    const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 10));
    document.querySelector<HTMLElement>('nav a[href$="stats/"]')?.click();
    // Opening the page has a figure of its own.
    while (!document.querySelector('[data-testid=calendar] svg')) await pause();
    let wait = 0;
    while (!document.querySelector(reviewed)) {
      const before = performance.now();
      await pause();
      wait = Math.max(wait, performance.now() - before - 10);
    }
    return [performance.now() - start, wait];
  }, REVIEWED);
  const { length } = (await inDatabase(page, 'insights', 'getAll')).flat();
  if (length !== 1000) throw new Error(`${length} games of 1,000 were reviewed.`);
  return [
    { name: 'Reviewing 1,000 Expert games', value: time / 1000, unit: 's', atMost: 60 },
    { name: 'The longest that the page stalls meanwhile', value: longest, unit: 'ms', atMost: 100 },
  ];
}

/** The cache is written directly, with real insights. The page reads no record, so those have no path. */
async function openCached(stage: Stage, kinds: readonly GameRecord[]): Promise<Figure[]> {
  const games = copiesOf(kinds, 10_000);
  await restoreGames(
    stage,
    games.map((game) => ({ game: { ...game, trace: undefined } })),
  );
  const insights = kinds.map(insightOf);
  const bundles = Array.from({ length: 256 }, (): Insight[] => []);
  games.forEach(({ id }, at) => bundles[bundleOf(id)].push({ ...insights[at % kinds.length], id }));
  for (const [key, bundle] of bundles.entries()) {
    await inDatabase(stage.page, 'insights', 'put', [bundle, key]);
  }
  const name = 'Progress opens on 10,000 reviewed games';
  const drawn = `main:has(${REVIEWED}):has([role=img]):not(:has([role=img] > :empty))`;
  return [
    { name, value: await timeToShow(stage, REVIEWED, 'stats/'), unit: 'ms', atMost: 300 },
    {
      name: `${name}, with every chart drawn`,
      value: await timeToShow(stage, drawn, 'stats/'),
      unit: 'ms',
    },
  ];
}

export async function measure(): Promise<Figure[]> {
  const kinds: GameRecord[] = Array.from(
    { length: 50 },
    (_, game) => scriptedGame(`progress ${game}`, WEAKNESSES[game % WEAKNESSES.length]).record,
  );
  return [
    ...(await onStage((stage) => reviewMany(stage, kinds))),
    ...(await onStage((stage) => openCached(stage, kinds))),
  ];
}
