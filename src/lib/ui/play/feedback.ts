import { outcomeOf } from '#lib/core/board.ts';
import { isPaused, type GameActor } from '#lib/machine/game.ts';
import { isMove } from '#lib/record/record.ts';
import type { MoveMade } from '#lib/text/speech.ts';
import { announce } from '../shell/announcer.svelte.ts';
import { preferences } from '../shell/preferences.svelte.ts';
import type { Sound } from './sounds.ts';

function soundOf({ before, after, rules }: MoveMade): Sound | null {
  const opened = before.safeLeft - after.safeLeft;
  const marked = before.flags === after.flags ? null : 'flag';
  return outcomeOf(after, rules) ?? (opened > 3 ? 'cascade' : opened > 0 ? 'open' : marked);
}

/** Speaks and sounds what happens in the game. Returns what stops it. */
export function giveFeedback(actor: GameActor): () => void {
  let previous = actor.getSnapshot();
  return actor.subscribe((snapshot) => {
    const { id, board, log, rules, time } = snapshot.context;
    const before = previous.context;
    const wasPaused = isPaused(previous);
    const move = log.at(-1);
    previous = snapshot;
    if (isPaused(snapshot)) {
      if (!wasPaused) announce((speech) => speech.paused);
    } else if (id !== before.id) {
      if (before.id) announce((speech) => speech.newGame(board));
    } else if (log !== before.log && move?.type === 'undo') announce((speech) => speech.undone);
    else if (wasPaused) announce((speech) => speech.resumed);
    else if (log !== before.log && move && isMove(move)) {
      const made = { move, before: before.board, after: board, rules, time };
      const sound = preferences.settings.sound && soundOf(made);
      announce((speech) => speech.move(made));
      if (sound) void import('./sounds.ts').then(({ playSound }) => playSound(sound));
    }
  }).unsubscribe;
}
