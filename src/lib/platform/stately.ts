import { createBrowserInspector } from '@statelyai/inspect';
import type { GameActor, GameSnapshot } from '#lib/machine/game.ts';
import { redactGame } from '#lib/machine/redact.ts';
import { watchSteps } from '#lib/machine/watch.ts';
import { readLocal } from './local.ts';

const HOSTED_INSPECTOR = 'https://stately.ai/inspect';

const redacted = ({ value, context }: GameSnapshot): { value: unknown; context: object } => ({
  value,
  context: redactGame(context),
});

/** Opens the Stately inspector on a running game. Null means that the pop-up was blocked. */
export function openStately(actor: GameActor): (() => void) | null {
  // A stored value, not a link parameter, so that no link can send a game elsewhere.
  const url = String(readLocal('inspectorUrl') ?? HOSTED_INSPECTOR);
  const inspector = createBrowserInspector({
    url,
    // The library's buffer drops its oldest event first, which is the machine's definition.
    // So it keeps none, and each handshake gets the definition and the state afresh.
    maxDeferredEvents: 0,
    // The default cuts objects off after ten keys.
    serialize: (event) => JSON.parse(JSON.stringify(event)),
  });
  const popup = inspector.adapter.targetWindow;
  if (!popup) return null;

  const introduce = ({ source, data }: MessageEvent<{ type?: string } | null>): void => {
    if (source !== popup || data?.type !== '@statelyai.connected') return;
    inspector.actor(actor, { status: 'active', ...redacted(actor.getSnapshot()) });
    inspector.snapshot(actor, redacted(actor.getSnapshot()), { event: { type: 'xstate.init' } });
  };
  window.addEventListener('message', introduce);
  const stopWatching = watchSteps(actor, ({ event, after }) => {
    inspector.event(actor, event);
    inspector.snapshot(actor, redacted(after), { event });
  });
  return () => {
    window.removeEventListener('message', introduce);
    stopWatching();
    inspector.stop();
  };
}
