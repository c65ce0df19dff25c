import { readBackup } from '#lib/formats/backup.ts';

/** All of a small backup at once. */
export async function parseBackup(file) {
  const backup = { settings: {}, games: [], setAside: [] };
  for await (const { settings, training, game, setAside } of readBackup(file)) {
    if (settings) backup.settings = settings;
    if (training?.length) backup.training = training;
    if (game) backup.games.push(game);
    if (setAside) backup.setAside.push(setAside);
  }
  return backup;
}
