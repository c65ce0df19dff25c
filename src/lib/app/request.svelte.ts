import { untrack } from 'svelte';
import { fromPromise } from 'xstate';
import { requestMachine, type Work } from '#lib/machine/request.ts';
import { ask } from '#lib/platform/worker/client.ts';
import type { TaskInput, TaskName, TaskOutput } from '#lib/platform/worker/tasks.ts';
import { useSnapshot } from './snapshot.svelte.ts';
import { useChild } from './tree.ts';

export interface Request<Answer> {
  /** Undefined while the work goes on, or nothing is asked. */
  readonly answer: Answer | undefined;
  /** The latest answer, which may be to an earlier question. */
  readonly latest: Answer | undefined;
  readonly progress: number;
  readonly hasFailed: boolean;
  retry(): void;
}

type WorkOptions = Pick<Work, 'onProgress'> & { readonly signal: AbortSignal };

/** What `work` answers to whatever `question` now gives. Call it while a component is set up. */
export function useWork<Question, Answer>(
  name: string,
  question: () => Question | undefined,
  work: (question: Question, options: WorkOptions) => Promise<Answer>,
): Request<Answer> {
  const logic = fromPromise<unknown, Work>(({ input, signal }) =>
    untrack(() => work(input.question as Question, { signal, onProgress: input.onProgress })),
  );
  const actor = useChild(name, requestMachine.provide({ actors: { work: logic } }));
  const snapshot = useSnapshot(actor);
  const asked = $derived(question());
  const { context } = $derived(snapshot.current);
  const latest = $derived(context.answer as Answer | undefined);

  $effect(() =>
    actor.send(asked === undefined ? { type: 'clear' } : { type: 'ask', question: asked }),
  );

  return {
    get answer() {
      // The page renders a new question before the effect has passed it on.
      return snapshot.current.matches('done') && context.question === asked ? latest : undefined;
    },
    get latest() {
      return latest;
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

/** The same for a task of the worker. */
export const useRequest = <Name extends TaskName>(
  name: Name,
  question: () => TaskInput<Name> | undefined,
): Request<TaskOutput<Name>> =>
  useWork<TaskInput<Name>, TaskOutput<Name>>(name, question, (asked, options) =>
    ask(name, asked, options),
  );
