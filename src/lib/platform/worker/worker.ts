import { TASKS, type TaskName, type TaskReply } from './tasks.ts';

type Task = (input: unknown, onProgress: (share: number) => void) => unknown;

const reply = (message: TaskReply): void => self.postMessage(message);

self.onmessage = async ({ data }: MessageEvent<{ name: TaskName; input: unknown }>) => {
  try {
    reply({ output: await (TASKS[data.name] as Task)(data.input, (share) => reply({ share })) });
  } catch (error) {
    reply({ fault: String(error) });
  }
};
