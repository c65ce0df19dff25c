import { chromium, type Browser, type Page } from '@playwright/test';
import { LAUNCH, serveSite } from '../tests/support/site.ts';

export interface Stage {
  readonly browser: Browser;
  readonly page: Page;
  readonly url: string;
}

/** Runs `work` on the built site, in a browser of its own. */
export async function onStage<T>(work: (stage: Stage) => Promise<T>): Promise<T> {
  const site = await serveSite();
  const browser = await chromium.launch(LAUNCH);
  try {
    const viewport = { width: 1280, height: 800 };
    const page = await browser.newPage({ viewport, locale: 'en-US', serviceWorkers: 'block' });
    // tsx wraps named functions in this helper, also those that are sent to the page.
    await page.addInitScript('window.__name = (value) => value');
    return await work({ browser, page, url: site.url });
  } finally {
    await browser.close();
    site.stop();
  }
}

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  /** The start and the length on the thread's CPU clock. */
  readonly tts?: number;
  readonly tdur?: number;
  readonly args?: { src_func?: string };
}

export interface Response {
  /** The main thread's CPU time, in ms, from the input's task through the next frame's. */
  readonly work: number;
  /** The same span on the wall clock, with the wait for the frame. */
  readonly latency: number;
}

/** Traces `act`, and measures how the page answered each input event of these types. */
export async function traceResponses(
  { browser, page }: Stage,
  types: readonly string[],
  act: () => Promise<void>,
): Promise<Response[]> {
  await page.evaluate((marked) => {
    for (const type of marked) addEventListener(type, () => performance.mark('input'), true);
    addEventListener('pointermove', () => performance.mark('move'), true);
  }, types);
  // Whole tasks only: the finer categories add more time than the work that they measure.
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
  await act();
  const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse(
    String(await browser.stopTracing()),
  );
  const events = traceEvents.sort((a, b) => a.ts - b.ts);
  const inputs = events.filter(({ name }) => name === 'input');
  const onMain = events.filter(({ pid, tid }) => pid === inputs[0].pid && tid === inputs[0].tid);
  const tasks = onMain.filter(({ name }) => name === 'ThreadControllerImpl::RunTask');
  const frames = tasks.filter(({ args }) => args?.src_func === 'ScheduledActionSendBeginMainFrame');
  const moves = onMain.filter(({ name }) => name === 'move');
  const endOf = ({ ts, dur = 0 }: TraceEvent): number => ts + dur;
  return inputs.flatMap((input, index) => {
    // An event may be handled inside its frame's task.
    const frame = frames.find((task) => endOf(task) > input.ts);
    if (!frame || frame.ts > (inputs[index + 1]?.ts ?? Infinity)) return [];
    // The release after a flag paints nothing: the next frame answers the pointer's next move.
    const isUnpainted = moves.some(({ ts }) => ts > input.ts && ts < endOf(frame));
    const last = isUnpainted ? input : frame;
    const span = tasks.filter((task) => endOf(task) >= input.ts && task.ts <= last.ts);
    const [first, final] = [span[0], span[span.length - 1]];
    // A sum of the tasks would miss what runs between them, such as the canvas's own drawing.
    const work = (final.tts ?? NaN) + (final.tdur ?? 0) - (first.tts ?? NaN);
    return { work: work / 1000, latency: (endOf(final) - input.ts) / 1000 };
  });
}

/** Presses and releases a button on a cell, with a pause after each as a fast player leaves. */
export async function clickCell(
  page: Page,
  { x, y }: { x: number; y: number },
  button: 'left' | 'right' = 'left',
): Promise<void> {
  await page.mouse.move(x, y);
  await page.mouse.down({ button });
  await page.waitForTimeout(35);
  await page.mouse.up({ button });
  await page.waitForTimeout(35);
}

/** Opens a game, and returns where each of its cells lies on the screen. */
export async function openBoard(
  { page, url }: Stage,
  query: string,
  width: number,
): Promise<(cell: number) => { x: number; y: number }> {
  await page.goto(url + query);
  // A locator would add Playwright's own listeners to every press that is then measured.
  const box = await page.evaluate(async (): Promise<DOMRect | undefined> => {
    const first = (): Element | null => document.querySelector('[role=gridcell]');
    for (let tries = 0; !first() && tries < 600; tries++) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve, 300));
    return first()?.getBoundingClientRect().toJSON();
  });
  if (!box) throw new Error('The board is not showing.');
  return (cell) => ({
    x: box.x + ((cell % width) + 0.5) * box.width,
    y: box.y + (Math.floor(cell / width) + 0.5) * box.height,
  });
}

/** The JavaScript heap, array buffers and the DOM's own heap after a collection, in MB. */
export async function memoryInUse({ page }: Stage): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const usage = await devtools.send('Runtime.getHeapUsage');
  return (usage.usedSize + usage.backingStorageSize + usage.embedderHeapUsedSize) / 1e6;
}
