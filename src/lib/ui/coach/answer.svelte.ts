import { ask } from '#lib/platform/worker-client.ts';
import type { TaskInput, TaskName, TaskOutput } from '#lib/platform/tasks.ts';
import { notices } from '../shell/notices.svelte.ts';

export interface Answer<Output> {
  /** Undefined while the worker is at it, or nothing is asked. */
  readonly value: Output | undefined;
  readonly progress: number;
}

/**
 * Keeps the worker's answer to the current question, and never shows one to an earlier question.
 * Call it while a component is set up.
 */
export function useAnswer<Name extends TaskName>(
  name: Name,
  question: () => TaskInput<Name> | undefined,
): Answer<TaskOutput<Name>> {
  const input = $derived(question());
  let answered: { input: TaskInput<Name>; output: TaskOutput<Name> } | undefined = $state.raw();
  let progress = $state(0);

  $effect(() => {
    const asked = input;
    if (asked === undefined) return;
    const asking = new AbortController();
    progress = 0;
    ask(name, asked, { signal: asking.signal, onProgress: (share) => (progress = share) }).then(
      (output) => (answered = { input: asked, output }),
      notices.report,
    );
    return () => asking.abort();
  });

  return {
    get value() {
      return answered?.input === input ? answered?.output : undefined;
    },
    get progress() {
      return progress;
    },
  };
}
