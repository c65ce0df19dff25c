import { PRESETS, type Spec } from '#lib/core/spec.ts';
import type { Settings } from '#lib/formats/settings.ts';
import { shortcutOf } from '#lib/ui/kit/shortcut.ts';

export interface PlayCommands {
  readonly newGame: (board?: Spec) => void;
  readonly pause: (event: Event) => void;
  readonly hint: (event: Event) => void;
  readonly listKeys: () => void;
  readonly readClock: (event: Event) => void;
}

/** The keys that act on the game as a whole. A player's own dig and flag keys come first. */
export function obeyKey(
  event: KeyboardEvent,
  { digKey, flagKey }: Settings,
  commands: PlayCommands,
): void {
  const key = shortcutOf(event) ?? '';
  const keys: Record<string, ((event: Event) => void) | undefined> = {
    n: () => commands.newGame(),
    f2: () => commands.newGame(),
    1: () => commands.newGame(PRESETS.beginner),
    2: () => commands.newGame(PRESETS.intermediate),
    3: () => commands.newGame(PRESETS.expert),
    p: commands.pause,
    h: commands.hint,
    t: commands.readClock,
    '?': commands.listKeys,
  };
  if (!keys[key] || event.repeat || key === digKey || key === flagKey) return;
  event.preventDefault();
  keys[key](event);
}
