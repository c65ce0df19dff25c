import { Refusal, type Warning } from '#lib/core/problem.ts';
import type { Language } from '#lib/formats/settings.ts';
import type * as problemText from '#lib/text/problems.ts';
import { shellText } from '#lib/text/shell.ts';

export interface Notice {
  /** A new notice replaces an older one on the same topic. */
  readonly topic: string;
  readonly text: (language: Language) => string;
  /** A notice that has one stays from page to page. */
  readonly onDismiss?: () => void;
}

type Describe = (words: typeof problemText, language: Language) => string;
type Stored = 'games' | 'settings';
type StorageTrouble = keyof typeof shellText.en.notices;

/** Messages above the page, which never stop play. */
class Notices {
  list: readonly Notice[] = $state.raw([]);
  #troubles: Partial<Record<Stored, StorageTrouble>> = {};
  /** By topic, the notices whose wording is still loading. */
  #awaited: Partial<Record<string, Describe>> = {};

  show(notice: Notice): void {
    this.dismiss(notice.topic);
    this.list = [...this.list, notice];
  }

  /** Shows a notice of bad input once its wording has loaded, unless it is out of date by then. */
  async describe(topic: string, describe: Describe): Promise<void> {
    this.#awaited[topic] = describe;
    const words = await import('#lib/text/problems.ts').catch(this.report);
    if (!words || this.#awaited[topic] !== describe) return;
    this.show({ topic, text: (language) => describe(words, language) });
  }

  dismiss(topic: string): void {
    this.#awaited[topic] = undefined;
    this.list.find((notice) => notice.topic === topic)?.onDismiss?.();
    this.list = this.list.filter((notice) => notice.topic !== topic);
  }

  /** Said once however many saves fail, and again only after storage has worked. */
  storage(trouble: StorageTrouble | undefined, stored: Stored = 'games'): void {
    const worst = (): StorageTrouble | undefined => this.#troubles.games ?? this.#troubles.settings;
    const before = worst();
    this.#troubles[stored] = trouble;
    const now = worst();
    if (!now) this.dismiss('storage');
    else if (now !== before)
      this.show({ topic: 'storage', text: (language) => shellText[language].notices[now] });
  }

  storageWorks(stored: Stored): void {
    this.storage(undefined, stored);
  }

  hasTrouble(stored: Stored): boolean {
    return this.#troubles[stored] !== undefined;
  }

  /** What was said of one page is not true of the next. */
  leavePage(): void {
    this.#awaited = {};
    this.list = this.list.filter(({ topic, onDismiss }) => topic === 'storage' || onDismiss);
  }

  /** Says what went wrong: input that was refused, a part that did not load, or storage. */
  readonly report = (error: unknown, source?: 'link'): undefined => {
    const name = error instanceof Error ? error.name : '';
    if (error instanceof Refusal) this.#refusal(error, source);
    else if (name === 'QuotaExceededError') this.storage('full');
    else if (name === 'VersionError') this.storage('newer');
    else if (error instanceof DOMException || !globalThis.indexedDB) this.storage('blocked');
    else this.show({ topic: 'load', text: (language) => shellText[language].brokenPage });
  };

  #refusal({ problem }: Refusal, source?: 'link'): void {
    void this.describe('problem', (words, language) =>
      (source ? words.describeLinkProblem : words.describeProblem)(problem, language),
    );
  }
}

export const notices = new Notices();

/** Says how what was just opened may have been misread, or takes the last such notice away. */
export function warn(warning?: Warning): void {
  if (!warning) return notices.dismiss('warning');
  void notices.describe('warning', (words, language) => words.describeWarning(warning, language));
}
