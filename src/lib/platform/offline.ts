/**
 * The game has the connection to itself first. A takeover waits too: in Chromium, a request that
 * meets the old worker as it stops starts it again, and holds the new one back for 30 seconds.
 */
const SETTLE_MS = 2000;

let isUntouched = true;

/** From now on no update reloads this page. */
export const keepPage = (): void => void (isUntouched = false);

/**
 * Keeps a copy of the site for use offline. A version that was fetched on an earlier visit takes
 * over once a page has settled, by one reload, and only if the player has not touched the page yet.
 */
export async function keepOffline(workerUrl: string, version: string): Promise<void> {
  const { serviceWorker } = navigator;
  const url = new URL(workerUrl, location.href);
  for (const type of ['pointerdown', 'keydown', 'click', 'wheel', 'dragenter']) {
    addEventListener(type, keepPage, { once: true, capture: true });
  }
  try {
    const waiting = (await serviceWorker.getRegistration())?.waiting;
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    if (waiting && serviceWorker.controller) {
      serviceWorker.oncontrollerchange = () => isUntouched && location.reload();
      waiting.postMessage('take over');
    }
    const registration = await serviceWorker.register(url);
    await registration?.update();
    (registration?.installing ?? registration?.waiting ?? registration?.active)?.postMessage(
      version,
    );
  } catch {
    // Plain HTTP, blocked storage or no network: the game runs as it is.
  }
}
