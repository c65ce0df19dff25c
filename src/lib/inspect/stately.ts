import { createBrowserInspector } from '@statelyai/inspect';
import type { AnyActorRef, InspectionEvent } from 'xstate';
import { livingActors } from './actors.ts';
import { redactEvent, redactSnapshot } from './redact.ts';

export const HOSTED_INSPECTOR = 'https://stately.ai/inspect';

/** Deep enough for an action's params in the innermost state. The default is ten. */
const DEPTH = 32;

/** The library reads an actor's snapshot itself, so it gets a double that has only the redacted one. */
const doubleOf = (actor: AnyActorRef): AnyActorRef =>
  Object.create(actor, { getSnapshot: { value: () => redactSnapshot(actor.getSnapshot()) } });

/** Opens the Stately inspector on a running tree of actors. Null means that the pop-up was blocked. */
export function openStately(root: AnyActorRef, url: string): (() => void) | null {
  const inspector = createBrowserInspector({
    url,
    // The library's buffer drops its oldest event first, which is the machine's definition.
    // So it keeps none, and each handshake gets the definitions and the states afresh.
    maxDeferredEvents: 0,
    serializationDepthLimit: DEPTH,
  });
  const popup = inspector.adapter.targetWindow;
  if (!popup) return null;

  /** Passes on what XState reports, as `createActor(logic, { inspect })` would, but redacted. */
  function pass(inspection: InspectionEvent): void {
    inspector.inspect.next?.({
      ...inspection,
      actorRef: doubleOf(inspection.actorRef as AnyActorRef),
      ...('event' in inspection && { event: redactEvent(inspection.event) }),
      ...(inspection.type === '@xstate.snapshot' && {
        snapshot: redactSnapshot(inspection.snapshot),
      }),
    } as InspectionEvent);
  }

  /** The actors began before anyone listened, so their beginning is told again. */
  function greet({ source, data }: MessageEvent<{ type?: string } | null>): void {
    if (source !== popup || data?.type !== '@statelyai.connected') return;
    const [actors, rootId, event] = [livingActors(root), root.sessionId, { type: 'xstate.init' }];
    for (const actorRef of actors) pass({ type: '@xstate.actor', actorRef, rootId });
    for (const actorRef of actors) {
      pass({ type: '@xstate.event', actorRef, rootId, event, sourceRef: actorRef._parent });
      pass({ type: '@xstate.snapshot', actorRef, rootId, event, snapshot: actorRef.getSnapshot() });
    }
  }

  window.addEventListener('message', greet);
  const { unsubscribe } = root.system.inspect(pass);
  return () => {
    window.removeEventListener('message', greet);
    unsubscribe();
    inspector.stop();
  };
}
