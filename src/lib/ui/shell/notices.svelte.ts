import type { Problem } from '#lib/core/problem.ts';
import type { Language } from '#lib/formats/settings.ts';
import { shellText } from '#lib/text/shell.ts';

export interface Notice {
  /** A new notice replaces an older one on the same topic. */
  readonly topic: string;
  readonly text: (language: Language) => string;
}

type StorageTrouble = keyof typeof shellText.en.notices;

/** Messages above the page, which never stop play. */
class Notices {
  list: readonly Notice[] = $state.raw([]);
  #reported: readonly StorageTrouble[] = [];

  show(notice: Notice): void {
    this.dismiss(notice.topic);
    this.list = [...this.list, notice];
  }

  dismiss(topic: string): void {
    this.list = this.list.filter((notice) => notice.topic !== topic);
  }

  async problem(problem: Problem): Promise<void> {
    const { describeProblem } = await import('#lib/text/problems.ts');
    this.show({ topic: 'problem', text: (language) => describeProblem(problem, language) });
  }

  /** Said once, however many saves fail after it. */
  storage(trouble: StorageTrouble): void {
    if (this.#reported.includes(trouble)) return;
    this.#reported = [...this.#reported, trouble];
    this.show({ topic: 'storage', text: (language) => shellText[language].notices[trouble] });
  }

  readonly storageError = (error: unknown): void => {
    const name = error instanceof DOMException ? error.name : '';
    this.storage(
      name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'blocked',
    );
  };
}

export const notices = new Notices();
