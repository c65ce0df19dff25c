import { useActorRef } from '@xstate/svelte';
import { fromPromise } from 'xstate';
import { requestMachine } from '#lib/machine/request.ts';
import { ask } from '#lib/platform/worker/client.ts';
import type { TaskInput, TaskName, TaskOutput } from '#lib/platform/worker/tasks.ts';
import { useSnapshot } from './snapshot.svelte.ts';

export interface Request<Output> {
  /** Undefined while the worker is at it, or nothing is asked. */
  readonly answer: Output | undefined;
  readonly progress: number;
  readonly hasFailed: boolean;
  retry(): void;
}

/** The worker's answer to whatever `question` now gives. Call it while a component is set up. */
export function useRequest<Name extends TaskName>(
  name: Name,
  question: () => TaskInput<Name> | undefined,
): Request<TaskOutput<Name>> {
  const actor = useActorRef(
    requestMachine.provide({
      actors: {
        work: fromPromise(({ input: { question: asked, onProgress }, signal }): Promise<unknown> =>
          ask(name, asked as TaskInput<Name>, { signal, onProgress }),
        ),
      },
    }),
  );
  const snapshot = useSnapshot(actor);
  const asked = $derived(question());
  const { context } = $derived(snapshot.current);

  $effect(() =>
    actor.send(asked === undefined ? { type: 'clear' } : { type: 'ask', question: asked }),
  );

  return {
    get answer() {
      // The page renders a new question before the effect has passed it on.
      return context.question === asked ? (context.answer as TaskOutput<Name>) : undefined;
    },
    get progress() {
      return context.progress;
    },
    get hasFailed() {
      return snapshot.current.matches('failed');
    },
    retry: () => actor.send({ type: 'retry' }),
  };
}
