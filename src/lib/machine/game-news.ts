import { fromCallback, type EventObject } from 'xstate';
import type { Game } from './game-context.ts';
import type { GameNews } from './game-events.ts';
import type { GameActor } from './game.ts';

/** What the game emitted, as an event for another machine, with the game as it then stood. */
export type Heard<Type extends GameNews['type']> = {
  [One in Type]: Omit<GameNews & { type: One }, 'type'> & { type: `game.${One}`; game: Game };
}[Type];

interface Listening {
  readonly game: GameActor;
  readonly types: readonly GameNews['type'][];
}

/** Lets a machine follow the game, which knows nothing of who listens. */
export const gameNews = fromCallback<EventObject, Listening>(({ input, sendBack }) => {
  const { game, types } = input;
  return game.on('*', (news) => {
    if (!types.includes(news.type)) return;
    sendBack({ ...news, type: `game.${news.type}`, game: game.getSnapshot().context });
  }).unsubscribe;
});
