import { speechText, type Speech } from '#lib/text/speech.ts';
import { preferences } from './preferences.svelte.ts';

/** Of a quick run of moves, only the last is spoken. */
const DELAY_MS = 80;

/** What the layout's live region holds. */
export const spoken = $state({ text: '' });
let pending: ReturnType<typeof setTimeout> | undefined;

/** Says one sentence through a screen reader. */
export function announce(compose: (speech: Speech) => string): void {
  clearTimeout(pending);
  pending = setTimeout(() => {
    const text = compose(speechText[preferences.language]);
    // A live region is silent unless it changes, so a repeated sentence gains a space.
    spoken.text = text === spoken.text ? `${text}\u00a0` : text;
  }, DELAY_MS);
}
