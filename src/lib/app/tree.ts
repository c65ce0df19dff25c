// The one tree of actors. Whatever lives longer than a call hangs from it, so the inspector shows it.
import { onDestroy } from 'svelte';
import { createActor, type ActorRefFromLogic, type AnyActorLogic, type InputFrom } from 'xstate';
import type { PartsActor } from '#lib/machine/parts.ts';
import { browserApp } from '#lib/platform/app-actors.ts';

export const appActor = createActor(browserApp, { id: 'app' }).start();

const parts: PartsActor = appActor.system.get('parts');
parts.on('failed', ({ error }) => reportError(error));

/** Starts an actor under the app. It runs until it is dismissed. */
export function adopt<Logic extends AnyActorLogic>(
  name: string,
  logic: Logic,
  input?: InputFrom<Logic>,
): ActorRefFromLogic<Logic> {
  let id = name;
  for (let count = 2; id in parts.getSnapshot().children; count++) id = `${name}${count}`;
  parts.send({ type: 'adopt', id, logic, input });
  return parts.getSnapshot().children[id] as ActorRefFromLogic<Logic>;
}

export const dismiss = ({ id }: { id: string }): void => parts.send({ type: 'drop', id });

/** An actor that lives as long as its component. Call it while the component is set up. */
export function useChild<Logic extends AnyActorLogic>(
  name: string,
  logic: Logic,
  input?: InputFrom<Logic>,
): ActorRefFromLogic<Logic> {
  const actor = adopt(name, logic, input);
  onDestroy(() => dismiss(actor));
  return actor;
}
