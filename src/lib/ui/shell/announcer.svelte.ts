import type { Speech } from '#lib/text/speech.ts';
import { preferences } from './preferences.svelte.ts';

/** Lets the move be painted first, and drops all but the last of a quick run. */
const DELAY_MS = 80;

/** What the layout's live region holds. */
export const spoken = $state({ text: '' });
let pending: ReturnType<typeof setTimeout> | undefined;
let words: typeof import('#lib/text/speech.ts') | undefined;

/** Says one sentence through a screen reader. */
export function announce(compose: (speech: Speech) => string): void {
  clearTimeout(pending);
  pending = setTimeout(async () => {
    words ??= await import('#lib/text/speech.ts').catch(() => undefined);
    const text = words ? compose(words.speechText[preferences.language]) : '';
    // A live region is silent unless it changes, so a repeated sentence gains a space.
    spoken.text = text === spoken.text ? `${text}\u00a0` : text;
  }, DELAY_MS);
}
