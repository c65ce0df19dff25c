import { fromPromise } from 'xstate';
import type { Puzzle } from '#lib/training/puzzles/puzzle.ts';
import { puzzleMachine, type PuzzleActor } from '#lib/machine/puzzle.ts';
import { ask } from '#lib/platform/worker/client.ts';
import { useChild } from './tree.ts';

type FindPuzzle = (number: number, signal: AbortSignal) => Promise<Puzzle>;

/** The puzzle machine for the series that `find` gives. */
export const puzzlesFrom = (find: FindPuzzle): typeof puzzleMachine =>
  puzzleMachine.provide({
    actors: {
      findPuzzle: fromPromise(({ input, signal }) => find(input.number, signal)),
      findProof: fromPromise(({ input, signal }) => ask('proof', input, { signal })),
    },
  });

/** Call it while a component is set up. */
export const usePuzzles = (find: FindPuzzle): PuzzleActor => useChild('puzzle', puzzlesFrom(find));
