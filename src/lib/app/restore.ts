import { Refusal } from '#lib/core/problem.ts';
import type { Progress } from '#lib/formats/envelope.ts';
import { mergeSettings, type Language } from '#lib/formats/settings.ts';
import { askOnceToPersist } from '#lib/platform/storage/persistence.ts';
import { ask } from '#lib/platform/worker/client.ts';
import { backupText } from '#lib/text/backup.ts';
import { preferences } from './preferences.svelte.ts';
import { training } from './training.svelte.ts';

/** Merges a backup into what is here, and resolves to the wording of its receipt. */
export async function restoreBackup(
  file: File,
  onProgress?: Progress,
): Promise<(language: Language) => string> {
  const restored = await ask('restore', file, { onProgress });
  if ('problem' in restored) throw new Refusal(restored.problem);
  const { added, known, trained, settings, stoppedBy } = restored;
  if (added + trained > 0) void askOnceToPersist();
  preferences.change(mergeSettings(preferences.chosen, settings));
  // A page that has yet to read the log will find the new entries when it does.
  if (training.log) await training.load();
  return (language) => {
    const t = backupText[language];
    return stoppedBy
      ? t.stopped(added, stoppedBy === 'QuotaExceededError')
      : t.merged(added, known) + (trained > 0 ? t.trained : '');
  };
}
