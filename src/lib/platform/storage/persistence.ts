// Some browsers put the question to the player, so the game raises it once at most.
import { readLocal, writeLocal } from './local.ts';

const ASKED = 'askedToPersist';

export const isPersisted = async (): Promise<boolean> =>
  (await navigator.storage?.persisted?.().catch(() => false)) ?? false;

export async function askToPersist(): Promise<boolean> {
  writeLocal(ASKED, true);
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** Call it when there is something to lose. Where the asking cannot be remembered, it does not ask. */
export async function askOnceToPersist(): Promise<void> {
  if (!readLocal(ASKED) && writeLocal(ASKED, true)) await askToPersist();
}
