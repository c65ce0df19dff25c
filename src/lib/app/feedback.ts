import { notices } from './notices.svelte.ts';
import { outcomeOf } from '#lib/core/board.ts';
import type { GameActor } from '#lib/machine/game.ts';
import type { Sound } from '#lib/platform/sounds.ts';
import type { MoveMade } from '#lib/text/speech.ts';
import { terms } from '#lib/text/terms.ts';
import { announce, tell } from './announcer.svelte.ts';
import { preferences } from './preferences.svelte.ts';

export function soundOf({ before, after, rules }: MoveMade): Sound | null {
  const opened = before.safeLeft - after.safeLeft;
  const marked = before.flags === after.flags ? null : 'flag';
  return outcomeOf(after, rules) ?? (opened > 3 ? 'cascade' : opened > 0 ? 'open' : marked);
}

/** Speaks and sounds what happens in the game. Returns what stops it. */
export const giveFeedback = (game: GameActor): (() => void) =>
  game.on('*', (news) => {
    const snapshot = game.getSnapshot();
    const { board, header, clock } = snapshot.context;
    const { type } = news;
    if (type === 'moved') {
      const made = { ...news, after: board, rules: header.rules, time: clock.time };
      const sound = preferences.settings.sound && soundOf(made);
      // The game's end is heard even where the next game begins at once.
      (outcomeOf(board, header.rules) ? tell : announce)((speech) => speech.move(made));
      if (sound)
        void import('#lib/platform/sounds.ts').then(
          ({ playSound }) => playSound(sound),
          notices.report,
        );
    } else if (type === 'began') {
      const grid = board.grid && terms[preferences.language].grids[board.grid];
      announce((speech) =>
        snapshot.hasTag('paused') ? speech.paused : speech.newGame(board, grid),
      );
    } else if (type === 'paused' || type === 'resumed' || type === 'undone') {
      announce((speech) => speech[type]);
    }
  }).unsubscribe;
