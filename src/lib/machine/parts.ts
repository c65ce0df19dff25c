import { enqueueActions, setup, stopChild, type ActorRefFrom, type AnyActorLogic } from 'xstate';
import { payload } from './helpers.ts';

interface Adoption {
  readonly id: string;
  readonly logic: AnyActorLogic;
  readonly input: unknown;
}

type PartsEvent =
  | ({ type: 'adopt' } & Adoption)
  | { type: 'drop'; id: string }
  | { type: `xstate.error.actor.${string}`; error: unknown };

/**
 * The parent of every actor that a page brings with it. The app cannot name them, as they load on
 * demand. One that fails ends here, so that it cannot stop the game.
 */
export const partsMachine = setup({
  types: { events: {} as PartsEvent, emitted: {} as { type: 'failed'; error: unknown } },
  actors: {} as Record<string, AnyActorLogic>,
  actions: {
    adopt: enqueueActions(({ enqueue }, { id, logic, input }: Adoption) =>
      enqueue.spawnChild(logic, { id, input }),
    ),
    drop: stopChild((_, { id }: { id: string }) => id),
    tellFailed: enqueueActions(({ enqueue }, { error }: { error: unknown }) =>
      enqueue.emit({ type: 'failed', error }),
    ),
  },
}).createMachine({
  id: 'parts',
  on: {
    adopt: { actions: { type: 'adopt', params: payload } },
    drop: { actions: { type: 'drop', params: payload } },
    'xstate.error.actor.*': { actions: { type: 'tellFailed', params: payload } },
  },
});

export type PartsActor = ActorRefFrom<typeof partsMachine>;
