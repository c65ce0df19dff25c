import { fromPromise, type PromiseActorLogic } from 'xstate';

/** Hands an event to a guard or an action as its typed params. */
export const payload = <Event>({ event }: { event: Event }): Event => event;

/** The same for what a promise actor resolved to. */
export const output = <Output>({ event }: { event: { output: Output } }): Output => event.output;

/** The same for what a promise actor was rejected with. */
export const failure = ({ event }: { event: { error: unknown } }): { error: unknown } => ({
  error: event.error,
});

/** Holds the place of an actor that the platform, the command or a test provides. */
export const unprovided = <Output, Input>(name: string): PromiseActorLogic<Output, Input> =>
  fromPromise(() => Promise.reject(new Error(`No "${name}" actor was provided.`)));
