// npm run bench [-- PART...]. Exits with 1 when a budget is missed.
import { cpus } from 'node:os';
import { printFigure, type Figure } from './report.ts';

const PARTS = ['play', 'huge', 'history', 'restore', 'solver', 'wins', 'grids', 'picture'];

const asked = process.argv.slice(2);
const unknown = asked.find((part) => !PARTS.includes(part));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${PARTS.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}\n`);
console.log('| Figure | Measured | Budget |\n|---|---|---|');
for (const part of asked.length > 0 ? asked : PARTS) {
  const { measure }: { measure: () => Promise<Figure[]> } = await import(`./${part}.ts`);
  for (const figure of await measure()) if (!printFigure(figure)) process.exitCode = 1;
}
