import { button, cell, expect, openGame, openMenu, test } from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';

test('the panel lights the active state and logs events, ticks only when asked', async ({
  page,
}) => {
  await openGame(page, linkTo(drawn('..*.')));
  await openMenu(page, 'Inspect the statechart');
  const lit = page.locator('[data-active=true]').last();
  await expect(lit).toHaveAttribute('data-path', 'idle.ready');
  await cell(page, 1, 1).click();
  await expect(lit).toHaveAttribute('data-path', 'playing.running');
  await expect(
    page.getByRole('row', { name: 'reveal 0 idle.ready playing.running' }),
  ).toBeVisible();
  await expect(page.getByTestId('time')).not.toHaveText('0');
  const ticks = page.getByRole('cell', { name: 'tick' });
  await expect(ticks).toHaveCount(0);
  await page.getByLabel('Show timer ticks').check();
  await expect(ticks.first()).toBeVisible();
});

test('the panel shows the tree of actors, the chosen one’s chart, and ignored events', async ({
  page,
}) => {
  await openGame(page, `${linkTo(drawn('..*.'))}&inspect`);
  const tree = page.getByTestId('actors');
  await expect(tree.getByRole('button')).toContainText([
    'app',
    'game',
    'saver',
    'hint',
    'parts',
    'mouse',
    'touch',
  ]);
  for (const name of ['voice', 'pointerAim', 'keyAim']) await expect(tree).toContainText(name);
  await page.keyboard.press('p');
  await expect(page.getByRole('row', { name: 'pause idle.ready ignored' })).toBeVisible();
  await expect(tree).not.toContainText('timer');
  await cell(page, 1, 1).click();
  await expect(tree).toContainText('timer');
  await button(page, 'hint').click();
  await button(page, 'Hint').click();
  await expect(page.locator('[data-path=whether]')).toHaveAttribute('data-active', 'true');
  await expect(page.getByRole('row', { name: 'done thinking whether' })).toBeVisible();
});

test('Stately, opened in mid-game and slow to answer, gets the definition and no secret', async ({
  page,
  site,
}) => {
  await page.addInitScript((url) => {
    localStorage['tuanzi.inspectorUrl'] = JSON.stringify(url);
  }, `${site.origin}/inspector`);
  await openGame(page, '?size=30x16&seed=secret&inspect');
  await cell(page, 8, 8).click();
  const opening = page.waitForEvent('popup');
  await button(page, 'Open Stately inspector').click();
  const popup = await opening;
  await popup.waitForLoadState();
  // More events than the library would buffer.
  await cell(page, 1, 1).click({ button: 'right', clickCount: 110 });
  await popup.evaluate(() => window.connect());
  const received = () => popup.evaluate(() => window.received);
  await expect.poll(async () => (await received()).length).toBeGreaterThan(1);
  await cell(page, 16, 30).click({ button: 'right' });
  await expect.poll(received).toContainEqual(
    expect.objectContaining({
      type: '@xstate.snapshot',
      event: expect.objectContaining({ type: 'flag', cell: 479 }),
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
  expect(JSON.stringify(messages)).not.toContain('secret');
  const actors = Object.fromEntries(
    messages.filter(({ type }) => type === '@xstate.actor').map((actor) => [actor.name, actor]),
  );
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
