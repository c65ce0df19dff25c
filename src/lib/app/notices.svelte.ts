import { Refusal, type Problem } from '#lib/core/problem.ts';
import type { Language } from '#lib/formats/settings.ts';
import { describeLinkProblem, describeProblem } from '#lib/text/problems.ts';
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

  /** Said once, however many saves fail after it. */
  storage(trouble: StorageTrouble): void {
    if (this.#reported.includes(trouble)) return;
    this.#reported = [...this.#reported, trouble];
    this.show({ topic: 'storage', text: (language) => shellText[language].notices[trouble] });
  }

  /** Says what went wrong: input that was refused, a part that did not load, or storage. */
  readonly report = (error: unknown, source?: 'link'): undefined => {
    const name = error instanceof Error ? error.name : '';
    if (error instanceof Refusal) this.#refusal(error.problem, source);
    else if (name === 'QuotaExceededError') this.storage('full');
    else if (name === 'VersionError') this.storage('newer');
    else if (error instanceof DOMException || !globalThis.indexedDB) this.storage('blocked');
    else this.show({ topic: 'load', text: (language) => shellText[language].brokenPage });
  };

  #refusal(problem: Problem, source?: 'link'): void {
    const describe = source ? describeLinkProblem : describeProblem;
    this.show({ topic: 'problem', text: (language) => describe(problem, language) });
  }
}

export const notices = new Notices();
