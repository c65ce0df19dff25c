// `virtual:charts` is every machine as ELK laid it out. It is made at each build, so it cannot be stale.
import { execFileSync } from 'node:child_process';
import type { Plugin } from 'vite';

const NAME = 'virtual:charts';

export const chartModule = (): Plugin => ({
  name: 'chart-module',
  resolveId: (id) => (id === NAME ? `\0${NAME}` : undefined),
  load(id) {
    if (id !== `\0${NAME}`) return undefined;
    if (this.environment.name !== 'client') return 'export default {};';
    // In a process of its own, as this config cannot import the app's TypeScript.
    const charts = execFileSync(process.execPath, ['--import', 'tsx', 'scripts/print-charts.ts'], {
      encoding: 'utf8',
      maxBuffer: 1e7,
    });
    return `export default ${charts};`;
  },
});
