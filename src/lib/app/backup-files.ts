import { exportBackup, type Exported } from '#lib/platform/storage/backups.ts';
import { sortableDay } from '#lib/text/dates.ts';
import { inbox } from './inbox.svelte.ts';
import { preferences } from './preferences.svelte.ts';
import type { Session } from './session.svelte.ts';
import { training } from './training.svelte.ts';

/** A backup of all that this browser holds, as named files. */
export async function backupFiles(session: Session): Promise<Exported & { files: File[] }> {
  await inbox.settled();
  const exported = await exportBackup(preferences.chosen, session.unsaved, training.unsaved);
  const files = exported.parts.map((part, index) => {
    const name = `backup-${sortableDay(Date.now())}${index ? `-${index + 1}` : ''}.tuanzi`;
    return new File([part], name, { type: part.type });
  });
  return { ...exported, files };
}
