import { untrack } from 'svelte';
import { voiceMachine, type Line } from '#lib/machine/voice.ts';
import { speechText, type Speech } from '#lib/text/speech.ts';
import { preferences } from './preferences.svelte.ts';
import { adopt } from './tree.ts';

type Compose = (speech: Speech) => string;

const voice = adopt('voice', voiceMachine);
let lines: readonly Line[] = $state.raw([]);
voice.subscribe(({ context }) => (lines = context.lines));

/** What the layout's live region holds. */
export const spokenLines = (): readonly Line[] => lines;

// Untracked, so that an effect which speaks does not speak again when the language changes.
const say = (compose: Compose, isPassing: boolean): void =>
  untrack(() =>
    voice.send({ type: 'say', text: compose(speechText[preferences.language]), isPassing }),
  );

/** Says a sentence through a screen reader. Of a quick run of these, only the last is said. */
export const announce = (compose: Compose): void => say(compose, true);

/** Says something that must be heard, whatever follows it. */
export const tell = (compose: Compose): void => say(compose, false);

export const clearSpoken = (): void => voice.send({ type: 'clear' });

/** Keeps back what is to be said. Returns what lets it go. */
export function holdSpeech(): () => void {
  voice.send({ type: 'hold' });
  return () => voice.send({ type: 'release' });
}
