import { createInspector } from '@statelyai/inspect';
import { build } from 'vite';
import { createActor, createMachine } from 'xstate';
import {
  button,
  cell,
  expect,
  expectCell,
  openGame,
  openMenu,
  pauseToThink,
  test,
} from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';

const node = (page, path) => page.locator(`[data-node="${path}"]`);
const latest = (page) => page.getByTestId('events').getByRole('button').first();
const expectActive = (page, path) =>
  expect(node(page, path)).toHaveAttribute('data-active', 'true');

for (const viewport of [
  { width: 1280, height: 800 },
  { width: 390, height: 844 },
]) {
  test(`at ${viewport.width} the four states show with the board, and the log says why @sample`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await openGame(page, `${linkTo(drawn('..*.'))}&inspect`);
    for (const path of ['idle', 'playing', 'won', 'lost'])
      await expect(node(page, path)).toBeInViewport({ ratio: 1 });
    expect(
      await node(page, 'idle.ready').evaluate((chip) =>
        parseFloat(getComputedStyle(chip).fontSize),
      ),
    ).toBeGreaterThanOrEqual(14);
    await page.keyboard.press('p');
    await expect(latest(page)).toHaveText(/pause ready\s+ignored: ready has no transition/);
    await cell(page, 1, 1).click();
    await expectActive(page, 'playing.running');
    await expect(latest(page)).toHaveText(
      /reveal 0 ready → running\s+2 cells opened\s*\[opensCell\] layMines, tellMove, makeMove/,
    );
    await expect(page.locator('[data-actor=timer]')).toBeVisible();
    await page.keyboard.press('p');
    await expect(page.locator('[data-actor=timer]')).toBeHidden();
    await expect(page.getByTestId('why-deaf')).toContainText('paused takes no reveal');
    await button(page, 'Resume').click();
    await pauseToThink(page);
    await cell(page, 1, 4).click();
    await expect(latest(page)).toHaveText(/\[hasWon\] → won\s+game\.ts:\d+/);
    await expect(page.locator('[data-arrow="playing won"] [data-lit=true]')).toBeVisible();
    await page.getByRole('button', { name: /^reveal 0/ }).click();
    await expect(page.locator('[data-arrow="idle playing"] [data-lit=true]')).toHaveText('reveal');
  });
}

test('on a phone a hint leaves the board playable above the panel', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openGame(page, '?size=5x5&mines=1&seed=a&inspect');
  await cell(page, 1, 1).click();
  for (let press = 0; press < 3; press++) await page.keyboard.press('h');
  const safe = page.locator('[data-hint=safe][data-cell=covered]').first();
  await expect(safe).toBeVisible();
  for (const corner of [1, 5])
    await expect(cell(page, corner, corner)).toBeInViewport({ ratio: 1 });
  await safe.click();
  await expect(latest(page)).toContainText('opened');
});

test('on a phone a lost game’s verdict shows whole above the panel', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openGame(page, `${linkTo(drawn('.*..', '....'))}&inspect`);
  for (const column of [1, 2]) await cell(page, 1, column).click();
  await expect(page.getByTestId('explanation')).toContainText('guess');
  await expect(page.getByTestId('explanation')).toBeInViewport({ ratio: 1 });
  await expect(node(page, 'lost')).toBeInViewport({ ratio: 1 });
});

test('states unfold, other machines show, keys go on working, and the panel follows to other pages', async ({
  page,
}) => {
  await openGame(page, linkTo(drawn('..*.*')));
  await openMenu(page, 'Inspect the statechart');
  await cell(page, 1, 1).click();
  await node(page, 'idle').click();
  await expect(node(page, 'idle.cancelled')).toBeVisible();
  for (const key of ['End', 'f']) await page.keyboard.press(key);
  await expectCell(page, 1, 5, 'flag');
  await expect(latest(page)).toContainText('flags 0 → 1');
  await page.getByRole('switch', { name: 'Show timer ticks' }).check();
  await expect(latest(page)).toContainText('tick');
  for (const name of ['app', 'saver', 'voice', 'pointerAim', 'mouse', 'touch'])
    await expect(page.getByTestId('actors')).toContainText(name);
  await button(page, 'hint').click();
  await page.keyboard.press('h');
  await expectActive(page, 'whether');
  await expect(latest(page)).toContainText('done thinking → whether');
  await page.getByRole('link', { name: 'Daily' }).click();
  await page.waitForURL(/daily/);
  await button(page, 'game').click();
  await expectActive(page, 'playing.paused');
});

/** The fields of each kind of message that the library sends for a plain parent and child. */
async function plainShapes() {
  const sent = [];
  const { inspect } = createInspector({
    send: (message) => sent.push(JSON.parse(JSON.stringify(message))),
  });
  createActor(createMachine({ invoke: { src: createMachine({}) } }), { inspect }).start();
  await expect.poll(() => sent.length).toBeGreaterThan(5);
  return shapesOf(sent);
}

const shapesOf = (messages) =>
  [...new Set(messages.map((message) => `${message.type} ${Object.keys(message).sort()}`))].sort();

/** The library's own receiver, as a script that keeps what it hears. */
async function receiverScript() {
  const entry = {
    input: '@statelyai/inspect',
    preserveEntrySignatures: 'strict',
    output: { format: 'iife', name: 'stately' },
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, rolldownOptions: entry },
  });
  return `${output[0].code}; window.received = []; stately.createBrowserReceiver().subscribe((message) => received.push(message));`;
}

test('Stately, opened in mid-game and slow to answer, gets the definition and no secret', async ({
  page,
  site,
}) => {
  await page.addInitScript((url) => {
    localStorage['tuanzi.inspectorUrl'] = JSON.stringify(url);
  }, `${site.origin}/inspector`);
  await openGame(page, '?size=16x16&seed=secret&inspect');
  await cell(page, 8, 8).click();
  const opening = page.waitForEvent('popup');
  await button(page, 'Open Stately inspector').click();
  const popup = await opening;
  await popup.waitForLoadState();
  // More events than the library would buffer.
  await cell(page, 1, 1).click({ button: 'right', clickCount: 110 });
  await popup.addScriptTag({ content: await receiverScript() });
  const received = () => popup.evaluate(() => window.received);
  await expect.poll(async () => (await received()).length).toBeGreaterThan(1);
  await cell(page, 16, 16).click({ button: 'right' });
  await expect.poll(received).toContainEqual(
    expect.objectContaining({
      type: '@xstate.snapshot',
      event: expect.objectContaining({ type: 'flag', cell: 255 }),
      snapshot: expect.objectContaining({ value: { playing: 'running' } }),
    }),
  );
  const messages = await received();
  const { definition } = messages.find(
    ({ type, name }) => type === '@xstate.actor' && name === 'game',
  );
  expect(Object.keys(JSON.parse(definition).states).sort()).toEqual([
    'idle',
    'lost',
    'playing',
    'won',
  ]);
  expect(JSON.stringify(messages)).not.toMatch(/secret|\[(Object|Array|\.\.\.)\]/);
  expect(await plainShapes()).toEqual(
    expect.arrayContaining(
      shapesOf(messages).filter((shape) => /parentId|sourceId|snapshot /.test(shape)),
    ),
  );
  const actors = Object.fromEntries(
    messages.filter(({ type }) => type === '@xstate.actor').map((actor) => [actor.name, actor]),
  );
  expect(new Set(messages.map(({ rootId }) => rootId))).toEqual(new Set([actors.app.sessionId]));
  expect(actors.timer.parentId).toBe(actors.game.sessionId);
  for (const name of ['game', 'saver', 'hint'])
    expect(actors[name].parentId).toBe(actors.app.sessionId);
  const ofGame = messages.findLast(
    ({ sessionId, snapshot }) => snapshot && sessionId === actors.game.sessionId,
  );
  expect(ofGame.snapshot.context.layout).toBe('(hidden)');
});

test('a blocked pop-up gets a message', async ({ page }) => {
  await page.addInitScript(() => (window.open = () => null));
  await openGame(page, '?inspect');
  await button(page, 'Open Stately inspector').click();
  await expect(page.getByRole('alert')).toContainText('blocked the pop-up');
});
