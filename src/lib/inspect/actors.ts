import {
  isMachineSnapshot,
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
} from 'xstate';
import { describeTransition, valuePath, type ChartTransition } from './chart.ts';
import { cellsChanged, changesBetween, redactEvent, type ContextChange } from './redact.ts';

/** One event, as a machine took it. */
export interface Handling {
  readonly actor: AnyActorRef;
  readonly event: AnyEventObject;
  readonly before: string;
  readonly after: string;
  /** In the order taken. With none, the event was ignored. */
  readonly transitions: readonly ChartTransition[];
  /** Of the context that may be shown. */
  readonly changes: readonly ContextChange[];
  readonly cellsChanged: number;
}

/** The actor and all that lives below it, parents first. */
export function livingActors(actor: AnyActorRef): AnyActorRef[] {
  const snapshot: unknown = actor.getSnapshot();
  const children = isMachineSnapshot(snapshot) ? Object.values<AnyActorRef>(snapshot.children) : [];
  return [actor, ...children.flatMap(livingActors)];
}

/** Reports each event that a machine under `root` takes, redacted. Returns what stops it. */
export function watchActors(root: AnyActorRef, report: (handling: Handling) => void): () => void {
  const latest = new WeakMap<object, AnyMachineSnapshot>(
    livingActors(root).map((actor) => [actor, actor.getSnapshot()]),
  );
  const taken = new WeakMap<object, ChartTransition[]>();
  return root.system.inspect((inspection) => {
    const actor = inspection.actorRef as AnyActorRef;
    if (inspection.type === '@xstate.microstep')
      taken.set(actor, [
        ...(taken.get(actor) ?? []),
        ...inspection._transitions.map(describeTransition),
      ]);
    if (inspection.type !== '@xstate.snapshot' || !isMachineSnapshot(inspection.snapshot)) return;
    const after: AnyMachineSnapshot = inspection.snapshot;
    const before = latest.get(actor) ?? after;
    const transitions = taken.get(actor) ?? [];
    latest.set(actor, after);
    taken.delete(actor);
    report({
      actor,
      event: redactEvent(inspection.event),
      before: valuePath(before.value),
      after: valuePath(after.value),
      transitions,
      changes: changesBetween(before, after),
      cellsChanged: cellsChanged(before, after),
    });
  }).unsubscribe;
}
