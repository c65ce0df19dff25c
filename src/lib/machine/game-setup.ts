// The game machine's vocabulary: its actors, guards and actions. `game.ts` is the chart.
import { assign, emit, enqueueActions, setup } from 'xstate';
import type { Ruling, RulingRequest } from '#lib/coach/referee.ts';
import { flagsAround, outcomeOf, type Move } from '#lib/core/board.ts';
import { canOpen } from '#lib/core/cell.ts';
import { isOnBoard } from '#lib/core/grid.ts';
import { ORIGINS } from '#lib/record/origins.ts';
import type { GameRecord, Setup, TimedNote } from '#lib/record/record.ts';
import type { Deal } from '#lib/solver/deal.ts';
import { dealerOf } from './dealer.ts';
import {
  clockAt,
  clockStartsAtOnce,
  needsDeal,
  newGame,
  restoredGame,
  wasUnderWay,
  withDeal,
  withDealing,
  withFlagChord,
  withMines,
  withMove,
  withNote,
  withUndo,
  type Game,
} from './game-context.ts';
import type { Beginning, GameEvent, GameNews, Input, MoveEvent, Restoring } from './game-events.ts';
import { needsRuling, withRuling } from './ruling.ts';
import { timer } from './timer.ts';
import { unprovided } from './helpers.ts';

export const game = setup({
  types: {
    context: {} as Game,
    events: {} as GameEvent,
    emitted: {} as GameNews,
    /** `live`: it takes moves. */
    tags: {} as 'live' | 'dealing' | 'judging' | 'paused' | 'over',
  },
  // The page provides a dealer and a referee that run in a worker; the command's run in place.
  actors: {
    timer,
    dealer: dealerOf(async () => null),
    referee: unprovided<Ruling, RulingRequest>('referee'),
  },
  guards: {
    isOnBoard: ({ context }, { cell }: Move) => isOnBoard(context.board, cell),
    opensCell: ({ context }, { cell }: Move) => canOpen(context.board.cells[cell]),
    startsNoGuess: ({ context }, { cell }: Move) =>
      needsDeal(context) && canOpen(context.board.cells[cell]),
    dealsAtOnce: ({ context }) => needsDeal(context) && context.header.rules.firstClick === 'any',
    clockStartsAtOnce: ({ context }) => clockStartsAtOnce(context),
    flagStartsClock: ({ context: { header, board } }, { cell }: Move) =>
      header.rules.clock === 'atOnce' && isOnBoard(board, cell),
    needsRuling: ({ context }, move: Move) =>
      isOnBoard(context.board, move.cell) && needsRuling(context, move),
    isFlagChord: ({ context: { header, board } }, { cell }: Move) =>
      header.rules.flagChords === true && flagsAround(board, cell).length > 0,
    wasUnderWay: ({ context }) => wasUnderWay(context),
    hasWon: ({ context }) => outcomeOf(context.board, context.header.rules) === 'won',
    hasLost: ({ context }) => outcomeOf(context.board, context.header.rules) === 'lost',
    canUndo: ({ context }) => ORIGINS[context.header.origin.kind].canUndo,
  },
  actions: {
    setUp: assign((_, event: Beginning & { setup: Setup }) => newGame(event.setup, event)),
    replayRecord: assign((_, { record, seed, cap }: Restoring) => restoredGame(record, seed, cap)),
    layMines: assign(({ context }, { cell }: Move) => withMines(context, cell)),
    keepFirstCell: assign(({ context }, { cell }: Move) =>
      withDealing(context, { firstCell: cell }),
    ),
    reseed: assign(({ context }, { seed }: { seed: string }) => withDealing(context, { seed })),
    showProgress: assign(({ context }, { share }: { share: number }) =>
      withDealing(context, { progress: share }),
    ),
    takeDeal: assign(({ context }, { deal }: { deal: Deal }) => withDeal(context, deal)),
    makeMove: assign(({ context }, move: MoveEvent) => withMove(context, move, move.at)),
    // Each is an ordinary move, so it is judged, told and replayed as one.
    sendFlags: enqueueActions(({ context, enqueue, self }, { cell: number, at }: MoveEvent) => {
      enqueue.assign(withFlagChord(context, at));
      for (const cell of flagsAround(context.board, number))
        enqueue.sendTo(self, { type: 'flag', cell, at });
    }),
    undoMove: assign(({ context }, { at }: { at: number }) => withUndo(context, at)),
    note: assign(({ context }, { type, at }: { type: TimedNote['type']; at: number }) =>
      withNote(context, type, at),
    ),
    // It has not stopped where play comes back from `judging`.
    startClock: assign(({ context: { clock } }, { at }: { at: number }) => ({
      clock: clock.zeroAt === null ? { ...clock, zeroAt: at - clock.time } : clock,
    })),
    readClock: assign(({ context }, { at }: { at: number }) => ({ clock: clockAt(context, at) })),
    stopClock: assign(({ context: { clock } }) => ({ clock: { ...clock, zeroAt: null } })),
    hold: assign(({ context }, input: Input) => ({ waiting: [...context.waiting, input] })),
    takeRuling: assign(({ context }, ruling: Ruling) => withRuling(context, ruling)),
    // Each keeps its own timestamp, so the wait changes no time.
    resendHeld: enqueueActions(({ context, enqueue, self }) => {
      for (const input of context.waiting.slice(1)) enqueue.sendTo(self, input);
    }),
    forgetHeld: assign({ waiting: [] }),
    /** Provided: starts the referee's worker, so that no click waits for it to load. */
    wakeReferee: (_, params: { isNeeded: boolean }) => void params,
    tellRestored: emit((_, { record }: { record: GameRecord }) => ({
      type: 'began' as const,
      trace: record.trace,
    })),
    // Listed before the move itself, so that it carries the board as it was.
    tellMove: emit(({ context }, { type, cell }: Move) => ({
      type: 'moved' as const,
      move: { type, cell },
      before: context.board,
    })),
  },
});
