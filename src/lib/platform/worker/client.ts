import type { Watch } from '#lib/machine/dealer.ts';
import type { TaskInput, TaskName, TaskOutput, TaskReply } from './tasks.ts';

/** A cancelled task gets this long to end, since a new worker starts slow. */
const GRACE_MS = 200;
const MOST_IDLE = 2;

const idle: Worker[] = [];

const STORAGE_TASKS: readonly TaskName[] = ['restore', 'insights', 'mistakes', 'sprints'];
const inStorage = new Set<Worker>();

/** For a page that is left: a worker's transaction would be frozen with it, and block other pages. */
export const endStorageTasks = (): void => inStorage.forEach((worker) => worker.terminate());

/** Runs a task in a worker. Once `signal` aborts, the promise never settles: late answers are dropped. */
export function ask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  { signal, onProgress }: Watch = {},
): Promise<TaskOutput<Name>> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return;
    const worker =
      idle.pop() ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    if (STORAGE_TASKS.includes(name)) inStorage.add(worker);
    let ending: ReturnType<typeof setTimeout> | undefined;
    const cancel = (): void => void (ending = setTimeout(() => worker.terminate(), GRACE_MS));
    signal?.addEventListener('abort', cancel);
    worker.onerror = () => {
      worker.terminate();
      if (!signal?.aborted) reject(new Error('The worker could not be loaded.'));
    };
    worker.onmessage = ({ data }: MessageEvent<TaskReply>) => {
      if ('share' in data) return void (signal?.aborted || onProgress?.(data.share));
      clearTimeout(ending);
      inStorage.delete(worker);
      signal?.removeEventListener('abort', cancel);
      if (idle.length < MOST_IDLE) idle.push(worker);
      else worker.terminate();
      if (signal?.aborted) return;
      if ('fault' in data) reject(new Error(data.fault));
      else resolve(data.output as TaskOutput<Name>);
    };
    worker.postMessage({ name, input });
  });
}
