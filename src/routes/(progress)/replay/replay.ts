import { fromPromise } from 'xstate';
import { puzzlesFrom } from '#lib/app/puzzles.ts';
import { useChild } from '#lib/app/tree.ts';
import type { PlaybackActor } from '#lib/machine/playback.ts';
import type { PuzzleActor } from '#lib/machine/puzzle.ts';
import { replayMachine, type ReplayActor } from '#lib/machine/replay.ts';
import { ask } from '#lib/platform/worker/client.ts';
import type { GameRecord } from '#lib/record/record.ts';

interface ReplayActors {
  readonly replay: ReplayActor;
  readonly playback: PlaybackActor;
  readonly drill: PuzzleActor;
}

/** Call it while a component is set up. */
export function useReplay(record: GameRecord): ReplayActors {
  const logic = replayMachine.provide({
    actors: {
      reviewGame: fromPromise(({ input: { onProgress }, signal }) =>
        ask('review', record, { signal, onProgress }),
      ),
      drill: puzzlesFrom((number, signal) =>
        ask('drill', { record, move: replay.getSnapshot().context.missed[number] }, { signal }),
      ),
    },
  });
  const replay: ReplayActor = useChild('replay', logic, { record });
  const { playback, drill } = replay.getSnapshot().children;
  return { replay, playback: playback as PlaybackActor, drill: drill as PuzzleActor };
}
