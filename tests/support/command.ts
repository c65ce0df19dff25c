import { spawnSync } from 'node:child_process';

export const COMMAND = 'dist/tuanzi.js';

/** Runs the built command as a process. */
export const tuanzi = (args, input = '', env = {}) =>
  spawnSync(process.execPath, [COMMAND, ...args], {
    input,
    encoding: 'utf8',
    env: { LANG: 'C', ...env },
    timeout: 60_000,
  });

export const jsonLines = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
