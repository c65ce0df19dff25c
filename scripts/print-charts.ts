import { drawMachine } from './draw-charts.ts';
import { findMachines } from './machines.ts';

const drawn = (await findMachines()).map(async (found) => [
  found.machine.id,
  await drawMachine(found),
]);
console.log(JSON.stringify(Object.fromEntries(await Promise.all(drawn))));
