import type { Speech } from '#lib/text/speech.ts';
import { preferences } from './preferences.svelte.ts';

/** Lets the move be painted first, and drops all but the last of a quick run. */
const DELAY_MS = 80;

/** What the layout's live region holds. */
export const spoken = $state({ text: '' });
let pending: ReturnType<typeof setTimeout> | undefined;

/** Says one sentence through a screen reader. */
export function announce(compose: (speech: Speech) => string): void {
  clearTimeout(pending);
  pending = setTimeout(async () => {
    const module = await import('#lib/text/speech.ts').catch(() => null);
    const text = module ? compose(module.speechText[preferences.language]) : '';
    // A live region is silent unless it changes, so a repeated sentence gains a space.
    spoken.text = text === spoken.text ? `${text}\u00a0` : text;
  }, DELAY_MS);
}
