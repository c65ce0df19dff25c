import type { Language } from '#lib/formats/settings.ts';
import { importBackup } from '#lib/platform/storage/backups.ts';
import { filesText } from '#lib/text/files.ts';
import { preferences } from './preferences.svelte.ts';

/** Merges a backup into what is here, and resolves to the wording of its receipt. */
export async function restoreBackup(
  file: File,
  onProgress: (share: number) => void = () => undefined,
): Promise<(language: Language) => string> {
  const { added, known, settings } = await importBackup(file);
  onProgress(1);
  preferences.change({ ...settings, ...preferences.chosen });
  return (language) => filesText[language].merged(added, known);
}
