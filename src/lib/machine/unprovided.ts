import { fromPromise, type PromiseActorLogic } from 'xstate';

/** Holds the place of an actor that the platform, the command or a test provides. */
export const unprovided = <Output, Input>(name: string): PromiseActorLogic<Output, Input> =>
  fromPromise(() => Promise.reject(new Error(`No "${name}" actor was provided.`)));
