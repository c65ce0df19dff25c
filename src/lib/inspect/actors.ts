import {
  isMachineSnapshot,
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
} from 'xstate';
import { valuePath } from './chart.ts';
import { redactEvent } from './redact.ts';

export interface ActorNode {
  readonly actor: AnyActorRef;
  /** The ids from the root down, such as `app/game/timer`. */
  readonly path: string;
  /** Undefined for a callback or a promise, which has no states. */
  readonly machine: AnyStateMachine | undefined;
  readonly state: string;
  readonly children: readonly ActorNode[];
}

/** One event, as an actor took it. */
export interface Handling {
  readonly actor: AnyActorRef;
  /** The actor that sent it, if one did. */
  readonly source: AnyActorRef | undefined;
  readonly event: AnyEventObject;
  readonly before: string;
  readonly after: string;
  /** No transition of the state that it arrived in took it. */
  readonly isIgnored: boolean;
}

export function treeOf(actor: AnyActorRef, path = actor.id): ActorNode {
  const snapshot: unknown = actor.getSnapshot();
  if (!isMachineSnapshot(snapshot))
    return { actor, path, machine: undefined, state: '', children: [] };
  const children = Object.values<AnyActorRef>(snapshot.children).map((child) =>
    treeOf(child, `${path}/${child.id}`),
  );
  return { actor, path, machine: snapshot.machine, state: valuePath(snapshot.value), children };
}

export const allActors = (node: ActorNode): ActorNode[] => [
  node,
  ...node.children.flatMap(allActors),
];

/** Reports each event that a machine under `root` takes, redacted. Returns what stops it. */
export function watchActors(root: AnyActorRef, report: (handling: Handling) => void): () => void {
  const latest = new WeakMap<object, AnyMachineSnapshot>(
    allActors(treeOf(root)).map(({ actor }) => [actor, actor.getSnapshot()]),
  );
  const sources = new WeakMap<object, AnyActorRef>();
  return root.system.inspect((inspection) => {
    if (inspection.type === '@xstate.event' && inspection.sourceRef)
      sources.set(inspection.event, inspection.sourceRef as AnyActorRef);
    if (inspection.type !== '@xstate.snapshot' || !isMachineSnapshot(inspection.snapshot)) return;
    const { actorRef, event } = inspection;
    const after: AnyMachineSnapshot = inspection.snapshot;
    const before = latest.get(actorRef) ?? after;
    latest.set(actorRef, after);
    report({
      actor: actorRef as AnyActorRef,
      source: sources.get(event),
      event: redactEvent(event),
      before: valuePath(before.value),
      after: valuePath(after.value),
      isIgnored: before === after && !before.can(event),
    });
  }).unsubscribe;
}
