// Histories made of whole records, and brought in as a player would.
import { makeBackup } from '#lib/formats/backup.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { expect } from './browser.ts';
import { drawn, playGame } from './games.ts';

const HOUR = 3_600_000;
const CLEARING = [0, 2, 4].map((cell) => ['reveal', cell]);

/** The moves of each kind of game on `.*.*.`, which are a quarter of a second apart. */
export const MOVES = {
  flagged: [['flag', 1], ...CLEARING],
  flagless: [['reveal', 0], ['chord', 0], ['chord', 0], ...CLEARING.slice(1)],
  lost: [
    ['reveal', 0],
    ['reveal', 1],
  ],
  restart: [['reveal', 0]],
};

export function storedGame(moves, index, { row = '.*.*.', origin = { kind: 'random' } } = {}) {
  const record = recordOf(playGame({ ...drawn(row), origin: { kind: 'random' } }, moves));
  return { ...record, origin, id: `game-${index}`, date: record.date - index * HOUR };
}

export async function backupOf(games, settings = {}) {
  const [file] = await makeBackup(
    settings,
    games.map((game) => ({ game })),
  );
  return { name: 'mine.tuanzi', mimeType: '', buffer: Buffer.from(await file.arrayBuffer()) };
}

export async function storeGames(page, games) {
  await page.goto('settings/');
  await page.getByLabel('Import a backup').setInputFiles(await backupOf(games));
  await expect(page.getByTestId('receipts')).toContainText(`Added ${games.length} game`);
}
