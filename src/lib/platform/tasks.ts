// The work that leaves the main thread. Each task takes plain data and returns plain data.
import { dealNoGuess } from '#lib/solver/deal.ts';
import { advise } from '#lib/solver/guess.ts';

export const TASKS = { deal: dealNoGuess, advise };

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export type TaskReply = { share: number } | { output: unknown } | { fault: string };
