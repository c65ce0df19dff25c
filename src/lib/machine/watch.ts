import type { AnyEventObject } from 'xstate';
import type { GameActor, GameSnapshot } from './game.ts';
import { redactEvent } from './redact.ts';

export interface Step {
  readonly event: AnyEventObject;
  readonly before: GameSnapshot;
  readonly after: GameSnapshot;
}

/** Reports each event that the running actor takes, redacted. Returns what stops it. */
export function watchSteps(actor: GameActor, report: (step: Step) => void): () => void {
  let before = actor.getSnapshot();
  return actor.system.inspect((inspection) => {
    if (inspection.type !== '@xstate.snapshot' || inspection.actorRef !== actor) return;
    const after = inspection.snapshot as GameSnapshot;
    report({ event: redactEvent(inspection.event), before, after });
    before = after;
  }).unsubscribe;
}
