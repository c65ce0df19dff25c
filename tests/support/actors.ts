import { fromPromise } from 'xstate';

/** Lets promises that are already settled reach their machines. */
export const settle = async () => {
  for (let turn = 0; turn < 20; turn++) await Promise.resolve();
};

/** A promise actor whose calls the test answers by hand. */
export function byHand() {
  const calls = [];
  const logic = fromPromise(
    ({ input, signal }) =>
      new Promise((resolve, reject) => calls.push({ input, signal, resolve, reject })),
  );
  const end = (way) => (value) => {
    calls.at(-1)[way](value);
    return settle();
  };
  return { logic, calls, resolve: end('resolve'), reject: end('reject') };
}
