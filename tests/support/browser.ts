import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { DOUBLE_PRESS_MS } from '#lib/machine/aim.ts';
import { serveSite } from './site.ts';

export { expect };

/** A page of the same origin, for an inspector or an older release to run in. */
const BLANK_PAGE = '<!doctype html><title>Blank</title>';

/**
 * A prerendered button does nothing until the app has started, which can be after the load event.
 * So a visit waits for the start, unless it says what to wait for.
 */
function waitForApp(page) {
  for (const name of ['goto', 'reload']) {
    const visit = page[name].bind(page);
    page[name] = async (...given) => {
      const response = await visit(...given);
      if (!given.at(-1)?.waitUntil)
        await page
          .locator('#svelte-announcer, body:not(:has(main))')
          .first()
          .waitFor({ state: 'attached' });
      return response;
    };
  }
}

/** Serves the site under a sub-path, and fails a test on any page error or outside request. */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
    async ({}, use) => {
      const site = await serveSite('build', { '/inspector': BLANK_PAGE });
      await use(site);
      site.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site.url),
  context: async ({ context }, use) => {
    const faults = [];
    context.on('page', waitForApp);
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on('console', (message) => {
      if (/Content Security Policy/.test(message.text())) faults.push(message.text());
    });
    context.on('request', (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|data:|blob:)/.test(request.url())) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const cell = (page, row, column) =>
  page.locator(`[role=gridcell][aria-rowindex="${row}"][aria-colindex="${column}"]`);

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Words that the page shows. The live region may repeat them a moment later. */
export const onScreen = (page, words) =>
  page.getByText(words).and(page.locator(':not([data-testid=voice] *)'));

/** A board that is being zoomed replaces its cells, and one that has just gone has no box. */
export async function boxOf(locator) {
  let box;
  await expect.poll(async () => (box = await locator.boundingBox())).not.toBeNull();
  return box;
}

export const expectState = (page, state) =>
  expect(page.locator('main')).toHaveAttribute('data-state', state);

export const expectCell = (page, row, column, shown) =>
  expect(cell(page, row, column)).toHaveAttribute('data-cell', shown);

export const shownCells = (page) =>
  page.getByRole('gridcell').evaluateAll((cells) => cells.map(({ dataset }) => dataset.cell));

export async function openGame(page, query = '') {
  await page.goto(`./${query}`);
  await page.getByRole('gridcell').first().waitFor();
}

/** Long enough that the next press is not the second half of the last. */
export const pauseToThink = (page) => page.waitForTimeout(DOUBLE_PRESS_MS + 50);

const PLACES = { History: 'Progress', Statistics: 'Progress', Play: 'Play' };

/** A page loads on demand, and until it has, the last one still answers every locator. */
async function follow(page, name) {
  const link = page.getByRole('navigation').getByRole('link', { name, exact: true });
  const path = await link.evaluate(({ pathname }) => pathname);
  await link.click();
  await page.waitForURL(({ pathname }) => pathname === path, { waitUntil: 'commit' });
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Goes to a page as a player would, by the header or the menu. */
export async function openMenu(page, name) {
  // Where the tabs have stepped aside, the menu lists the places.
  if (!PLACES[name] || (await page.locator('.tabs').isHidden())) await button(page, 'Menu').click();
  if (PLACES[name]) await follow(page, PLACES[name]);
  if (!PLACES[name]) await follow(page, name);
  if (name === 'History') await follow(page, 'Games');
}

export async function chooseMode(page, name) {
  await page.getByRole('button', { name: /^Mode/ }).click();
  await pauseToThink(page);
  await page.getByRole('radio', { name, exact: true }).check();
  await pauseToThink(page);
  await button(page, 'Done').click();
  await pauseToThink(page);
}

export async function centreOf(page, row, column) {
  const { x, y, width, height } = await boxOf(cell(page, row, column));
  return { x: x + width / 2, y: y + height / 2 };
}

export const withSettings = (page, settings) =>
  page.addInitScript((chosen) => {
    localStorage['tuanzi.settings'] ??= JSON.stringify({ version: 1, ...chosen });
  }, settings);

export async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}

/** Input with its own timestamps, 120 ms apart, so that a busy machine cannot part a double press. */
async function pressQuickly(page, spots, send) {
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [index, [x, y]] of spots.entries()) {
    for (const isDown of [true, false]) {
      const timestamp = start + index * 0.12 + (isDown ? 0 : 0.04);
      await page.waitForTimeout(Math.max(0, timestamp * 1000 - Date.now()));
      await send(devtools, { x, y, isDown, timestamp, clickCount: index + 1 });
    }
  }
  await devtools.detach();
}

export const clickQuickly = (page, ...spots) =>
  pressQuickly(page, spots, (devtools, { isDown, ...press }) =>
    devtools.send('Input.dispatchMouseEvent', {
      ...press,
      type: isDown ? 'mousePressed' : 'mouseReleased',
      button: 'left',
      buttons: Number(isDown),
    }),
  );

export const tapQuickly = (page, ...spots) =>
  pressQuickly(page, spots, (devtools, { x, y, isDown, timestamp }) =>
    devtools.send('Input.dispatchTouchEvent', {
      type: isDown ? 'touchStart' : 'touchEnd',
      touchPoints: isDown ? [{ x, y }] : [],
      timestamp,
    }),
  );

export async function spotOf(locator) {
  const { x, y, width, height } = await boxOf(locator);
  return [x + width / 2, y + height / 2];
}
