import { findCutImports, forgetImport } from '#lib/platform/storage/imports.ts';
import { IMPORTING, readLocal, RESTORING, writeLocal } from '#lib/platform/storage/local.ts';
import { backupText } from '#lib/text/backup.ts';
import { notices } from './notices.svelte.ts';

/** Said at every visit, until it is dismissed or the file is imported again. */
export function tellOfCutImports(): void {
  if (readLocal(RESTORING, 'sessionStorage')) writeLocal(IMPORTING, true);
  writeLocal(RESTORING, null, 'sessionStorage');
  findCutImports((name) =>
    notices.show({
      topic: IMPORTING + name,
      text: (language) => backupText[language].cut(name),
      onDismiss: () => forgetImport(name),
    }),
  );
}
