/** The offline copy is fetched once the game has had the connection to itself. */
const REGISTER_AFTER_MS = 2000;

/**
 * Keeps a copy of the site for use offline. A version that was fetched on an earlier visit takes
 * over as a page opens, by one reload, and only if the player has not touched the page yet.
 */
export async function keepOffline(workerUrl: string, version: string): Promise<void> {
  const { serviceWorker } = navigator;
  const url = new URL(workerUrl, location.href);
  let isUntouched = true;
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => (isUntouched = false), { once: true, capture: true });
  }
  try {
    const waiting = (await serviceWorker.getRegistration())?.waiting;
    if (waiting && serviceWorker.controller) {
      serviceWorker.oncontrollerchange = () => isUntouched && location.reload();
      waiting.postMessage('take over');
    }
    await new Promise((resolve) => setTimeout(resolve, REGISTER_AFTER_MS));
    const registration = await serviceWorker.register(url);
    await registration?.update();
    (registration?.installing ?? registration?.waiting)?.postMessage(version);
  } catch {
    // Plain HTTP, blocked storage or no network: the game runs as it is.
  }
}
