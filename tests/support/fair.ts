// Games of Forgiven and Strict, with the referee in place.
import { fromPromise, waitFor } from 'xstate';
import { ruleOn } from '#lib/coach/referee.ts';
import { gameMachine } from '#lib/machine/game.ts';

export const refereedBy = (referee) =>
  gameMachine.provide({ actors: { referee: fromPromise(async ({ input }) => referee(input)) } });

export const fairMachine = refereedBy(ruleOn);

export const ruled = (actor) => waitFor(actor, (snapshot) => !snapshot.hasTag('judging'));

/** Makes a move a quarter of a second after the last, and returns the game once it is ruled on. */
export async function make(actor, type, cell) {
  actor.send({ type, cell, at: 2000 + actor.getSnapshot().context.log.length * 250 });
  return (await ruled(actor)).context;
}
