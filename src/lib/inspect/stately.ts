import { createBrowserInspector } from '@statelyai/inspect';
import type { AnyActorRef } from 'xstate';
import { allActors, treeOf, watchActors } from './actors.ts';
import { redactSnapshot } from './redact.ts';

export const HOSTED_INSPECTOR = 'https://stately.ai/inspect';

/** Opens the Stately inspector on a running tree of actors. Null means that the pop-up was blocked. */
export function openStately(root: AnyActorRef, url: string): (() => void) | null {
  /** The ids of the living actors that the pop-up has been told of, by their session ids. */
  let known = new Map<string, string>();
  const inspector = createBrowserInspector({
    url,
    // The library's buffer drops its oldest event first, which is the machine's definition.
    // So it keeps none, and each handshake gets the definitions and the states afresh.
    maxDeferredEvents: 0,
    // The default cuts objects off after ten keys, and leaves a callback actor without a name.
    serialize(event) {
      const name = known.get(event.sessionId);
      const definition =
        event.type === '@xstate.actor' && event.name
          ? event.definition
          : JSON.stringify({ id: name });
      const named = event.type === '@xstate.actor' ? { ...event, name, definition } : event;
      return JSON.parse(JSON.stringify(named));
    },
  });
  const popup = inspector.adapter.targetWindow;
  if (!popup) return null;

  function introduceNewActors(): void {
    const living = allActors(treeOf(root)).map(({ actor }) => actor);
    const fresh = living.filter(({ sessionId }) => !known.has(sessionId));
    for (const sessionId of known.keys()) {
      if (living.some((actor) => actor.sessionId === sessionId)) continue;
      inspector.snapshot(sessionId, { status: 'stopped' }, { event: { type: 'xstate.stop' } });
    }
    known = new Map(living.map(({ sessionId, id }) => [sessionId, id]));
    for (const actor of fresh) {
      inspector.actor(actor, { status: 'active', ...redactSnapshot(actor) });
      inspector.snapshot(actor, redactSnapshot(actor), { event: { type: 'xstate.init' } });
    }
  }

  function greet({ source, data }: MessageEvent<{ type?: string } | null>): void {
    if (source !== popup || data?.type !== '@statelyai.connected') return;
    known.clear();
    introduceNewActors();
  }

  window.addEventListener('message', greet);
  const stopWatching = watchActors(root, ({ actor, event, source }) => {
    introduceNewActors();
    inspector.event(actor, event, { source });
    inspector.snapshot(actor, redactSnapshot(actor), { event });
  });
  return () => {
    window.removeEventListener('message', greet);
    stopWatching();
    inspector.stop();
  };
}
