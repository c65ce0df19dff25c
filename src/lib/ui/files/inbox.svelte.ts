import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { Refusal } from '#lib/core/problem.ts';
import { kindOf } from '#lib/formats/envelope.ts';
import type { Language } from '#lib/formats/settings.ts';
import { challengeSetup, parseSharedFile } from '#lib/formats/share.ts';
import { importBackup } from '#lib/platform/backups.ts';
import { filesText } from '#lib/text/files.ts';
import { describeFileProblem } from '#lib/text/problems.ts';
import { notices } from '../shell/notices.svelte.ts';
import { preferences } from '../shell/preferences.svelte.ts';
import type { Session } from '../shell/session.svelte.ts';

export interface Receipt {
  readonly isRefused: boolean;
  readonly text: (language: Language) => string;
}

async function receiveOne(file: File, session: Session): Promise<Receipt | undefined> {
  const kind = await kindOf(file);
  if (kind === 'game') {
    await goto(resolve('/replay/'), { state: { record: await parseSharedFile(kind, file) } });
  } else if (kind === 'challenge') {
    session.begin(challengeSetup(await parseSharedFile(kind, file)));
    await goto(resolve('/'));
  } else {
    const { added, known, settings } = await importBackup(file);
    preferences.change({ ...settings, ...preferences.chosen });
    return { isRefused: false, text: (language) => filesText[language].merged(added, known) };
  }
}

class Inbox {
  receipts: readonly Receipt[] = $state.raw([]);

  async receive(files: readonly File[], session: Session): Promise<void> {
    this.receipts = [];
    for (const file of files) {
      const receipt = await receiveOne(file, session).catch((error: unknown): Receipt => {
        if (!(error instanceof Refusal)) notices.report(error);
        return {
          isRefused: true,
          text: (language) =>
            error instanceof Refusal
              ? describeFileProblem(file.name, error.problem, language)
              : filesText[language].notStored,
        };
      });
      if (receipt) this.receipts = [...this.receipts, receipt];
    }
  }
}

export const inbox = new Inbox();
