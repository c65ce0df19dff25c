import { useActorRef } from '@xstate/svelte';
import { fromPromise } from 'xstate';
import type { Puzzle } from '#lib/training/puzzles/puzzle.ts';
import { puzzleMachine, type PuzzleActor } from '#lib/machine/puzzle.ts';
import { ask } from '#lib/platform/worker/client.ts';

/** A puzzle actor for the series that `find` gives. Call it while a component is set up. */
export const usePuzzles = (
  find: (number: number, signal: AbortSignal) => Promise<Puzzle>,
): PuzzleActor =>
  useActorRef(
    puzzleMachine.provide({
      actors: {
        findPuzzle: fromPromise(({ input, signal }) => find(input.number, signal)),
        findProof: fromPromise(({ input, signal }) => ask('proof', input, { signal })),
      },
    }),
  );
