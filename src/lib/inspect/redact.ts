// What inspectors may see. They stringify all that they are given, so the board goes as a few
// counters, and the layout and seed are held back until the game is over.
import type { AnyActorRef, AnyEventObject } from 'xstate';
import { outcomeOf } from '#lib/core/board.ts';
import { mineCellsOf } from '#lib/core/layout.ts';
import { specOf } from '#lib/core/spec.ts';
import type { AppSnapshot } from '#lib/machine/app.ts';
import type { Game } from '#lib/machine/game-context.ts';
import type { HintSnapshot } from '#lib/machine/hint.ts';
import type { SaverSnapshot } from '#lib/machine/saver.ts';

const HIDDEN = '(hidden)';
const MOST_LISTED_MINES = 1000;

export function redactGame({ header, dealing, clock, board, log }: Game): object {
  const { layout, safeLeft, flags, mines } = board;
  const isOver = outcomeOf(board, header.rules) !== null;
  const listsMines = isOver && layout && mines <= MOST_LISTED_MINES;
  return {
    board: { ...specOf(board), safeLeft, flags },
    layout: listsMines ? mineCellsOf(layout).join(' ') : HIDDEN,
    seed: isOver ? dealing.seed : HIDDEN,
    rules: header.rules,
    origin: header.origin.kind,
    logLength: log.length,
    time: clock.time,
  };
}

/** By the actor's id. One that is not listed shows no context, so a new one cannot leak by default. */
const CONTEXTS: Record<string, ((context: never) => object) | undefined> = {
  app: ({ link, isTabVisible, locked }: AppSnapshot['context']) => ({
    showsBoard: link !== null,
    isTabVisible,
    locks: locked.length,
  }),
  game: redactGame,
  saver: ({ unsaved, failures }: SaverSnapshot['context']) => ({
    unsaved: unsaved.length,
    failures,
  }),
  hint: ({ presses }: HintSnapshot['context']) => ({ presses }),
};

export function redactSnapshot(actor: AnyActorRef): { value: unknown; context: object } {
  const { value, context } = actor.getSnapshot();
  return { value, context: CONTEXTS[actor.id]?.(context as never) ?? {} };
}

/** Keeps only the fields known to be harmless, for the same reason. */
export function redactEvent({ type, cell, at }: AnyEventObject): AnyEventObject {
  return { type, ...(cell !== undefined && { cell }), ...(at && { at: Math.round(at) }) };
}
