/** Hands an event to a guard or an action as its typed params. */
export const payload = <Event>({ event }: { event: Event }): Event => event;

/** The same for what a promise actor resolved to. */
export const output = <Output>({ event }: { event: { output: Output } }): Output => event.output;

/** The same for what a promise actor was rejected with. */
export const failure = ({ event }: { event: { error: unknown } }): { error: unknown } => ({
  error: event.error,
});
