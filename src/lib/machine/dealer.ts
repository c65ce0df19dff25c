import { fromCallback, type CallbackActorLogic, type EventObject } from 'xstate';
import type { Deal, DealRequest } from '#lib/solver/deal.ts';

export type DealerEvent =
  | { type: 'dealt'; deal: Deal; at: number }
  | { type: 'deal.progress'; share: number; at: number }
  | { type: 'deal.failed' | 'deal.error'; at: number };

export interface Watch {
  readonly signal?: AbortSignal;
  readonly onProgress?: (share: number) => void;
}

/** Resolves to null where no board was found. */
export type DealBoard = (request: DealRequest, watch: Watch) => Promise<Deal | null>;

/**
 * A callback actor and not a promise, since the game's clock starts at its answer's timestamp.
 * Leaving the state stops it, which aborts the deal and drops a late answer.
 */
export const dealerOf = (dealBoard: DealBoard): CallbackActorLogic<EventObject, DealRequest> =>
  fromCallback<EventObject, DealRequest>(({ input, sendBack }) => {
    const leaving = new AbortController();
    const onProgress = (share: number): void =>
      sendBack({ type: 'deal.progress', share, at: performance.now() });
    dealBoard(input, { signal: leaving.signal, onProgress }).then(
      (deal) => sendBack({ type: deal ? 'dealt' : 'deal.failed', deal, at: performance.now() }),
      () => sendBack({ type: 'deal.error', at: performance.now() }),
    );
    return () => leaving.abort();
  });
