import {
  boxOf,
  button,
  cell,
  centreOf,
  expect,
  expectCell,
  expectState,
  openGame,
  shownCells,
  test,
  withSettings,
} from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

const link = linkTo(drawn('*....', '.....', '....*'));
const HOLD = 450;

/** Real touches, through the browser's own input pipeline. */
async function fingersOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, points) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  return {
    down: (...points) => send('touchStart', points),
    slide: (...points) => send('touchMove', points),
    up: () => send('touchEnd', []),
    cancel: () => send('touchCancel', []),
  };
}

const shifted = ({ x, y }, dx, dy) => ({ x: x + dx, y: y + dy });
const expectUntouched = async (page) => {
  await page.waitForTimeout(HOLD);
  expect(new Set(await shownCells(page))).toEqual(new Set(['covered']));
};

test('a game is won by tap, hold and chord @sample', async ({ page }) => {
  await openGame(page, link);
  const fingers = await fingersOn(page);
  await cell(page, 2, 2).tap();
  await fingers.down(await centreOf(page, 1, 1));
  await expectCell(page, 1, 1, 'flag');
  await expect(page.getByTestId('hold-cue')).toBeVisible();
  await fingers.up();
  await expect(page.getByTestId('hold-cue')).toBeHidden();
  await expectCell(page, 1, 1, 'flag');
  await cell(page, 2, 2).tap();
  await expectState(page, 'won');
});

test('the switch swaps tap and hold, and is remembered', async ({ page }) => {
  await openGame(page);
  await button(page, 'Flag').tap();
  const { y, height } = await button(page, 'Flag').boundingBox();
  expect([y > 700, y + height <= 844 - 20]).toEqual([true, true]);
  await openGame(page, link);
  await cell(page, 1, 1).tap();
  await expectCell(page, 1, 1, 'flag');
  await (await fingersOn(page)).down(await centreOf(page, 2, 2));
  await expectCell(page, 2, 2, '1');
});

test('a finger that slips next door acts where it landed', async ({ page }) => {
  await withSettings(page, { holdMs: 800 });
  await openGame(page, link);
  const fingers = await fingersOn(page);
  const edge = shifted(await centreOf(page, 1, 2), -22, 0);
  await fingers.down(edge);
  await fingers.slide(shifted(edge, -8, 0));
  await fingers.up();
  await expectCell(page, 1, 2, '1');
  await expectCell(page, 1, 1, 'covered');
});

test('a drag pans and a pinch zooms, and neither changes a cell @sample', async ({ page }) => {
  await withSettings(page, { holdMs: 800 });
  await openGame(page, '?size=26x26');
  const fingers = await fingersOn(page);
  const start = await centreOf(page, 8, 8);
  await fingers.down(start);
  await fingers.slide(shifted(start, -60, 0));
  await page.waitForTimeout(900);
  await fingers.up();
  expect((await centreOf(page, 8, 8)).x).toBeCloseTo(start.x - 60, 0);
  await fingers.down(start, shifted(start, 40, 0));
  await fingers.slide(shifted(start, -20, 0), shifted(start, 60, 0));
  await fingers.up();
  await expect.poll(async () => (await boxOf(cell(page, 8, 8))).width).toBeCloseTo(56, 0);
  await button(page, 'Fit to screen').tap();
  await expect(cell(page, 26, 26)).toBeInViewport();
  await expectUntouched(page);
});

for (const [name, interrupt] of [
  ['a second finger', async (page, fingers, at) => fingers.down(at, shifted(at, 90, 0))],
  ['pointercancel', (page) => cell(page, 2, 2).dispatchEvent('pointercancel')],
  ['a lost focus', (page) => page.evaluate(() => dispatchEvent(new Event('blur')))],
  [
    'hiding the page',
    (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
  ],
]) {
  test(`${name} drops a pending hold`, async ({ page }) => {
    await page.clock.install();
    await openGame(page, link);
    const fingers = await fingersOn(page);
    const at = await centreOf(page, 2, 2);
    await page.clock.pauseAt(Date.now() + 60_000);
    await fingers.down(at);
    await expect(page.getByTestId('hold-cue')).toBeAttached();
    await interrupt(page, fingers, at);
    await expect(page.getByTestId('hold-cue')).not.toBeAttached();
    await page.clock.runFor(1000);
    await fingers.up();
    await expectUntouched(page);
  });
}

for (const [when, holdMs] of [
  ['after', 150],
  ['before', 800],
]) {
  test(`Android's contextmenu ${when} the hold time places exactly one flag`, async ({ page }) => {
    await withSettings(page, { holdMs });
    await openGame(page, link);
    const fingers = await fingersOn(page);
    await fingers.down(await centreOf(page, 1, 1));
    await page.waitForTimeout(300);
    const opensMenu = await cell(page, 1, 1).evaluate((element) =>
      element.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })),
    );
    await page.waitForTimeout(700);
    await fingers.up();
    expect(opensMenu).toBe(false);
    await expect(page.getByTestId('mines-left')).toHaveText('1');
  });
}

test('the board neither selects nor zooms on a double tap, and the page may zoom', async ({
  page,
}) => {
  await openGame(page);
  await expect(page.locator('.frame')).toHaveCSS('touch-action', 'none');
  await expect(page.locator('.frame')).toHaveCSS('user-select', 'none');
  await expect(page.locator('[name=viewport]')).not.toHaveAttribute('content', /maximum|scalable/);
});

test('the tap that resumes makes no move', async ({ page }) => {
  await openGame(page, `${link}&rules=tuanzi`);
  await button(page, 'Pause').tap();
  await button(page, 'Resume').tap();
  await expectUntouched(page);
});

test('Expert turns on its side in portrait, and rotating keeps the game', async ({ page }) => {
  await openGame(page, '?size=30x16&seed=1');
  await cell(page, 3, 20).tap();
  const before = await shownCells(page);
  const [first, last] = [await centreOf(page, 1, 1), await centreOf(page, 1, 30)];
  expect(last).toEqual({ x: first.x, y: first.y + 29 * 22 });
  await page.keyboard.press('ArrowRight');
  await expect(cell(page, 4, 20)).toBeFocused();
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(async () => (await centreOf(page, 1, 30)).x).toBeGreaterThan(600);
  await expect(cell(page, 16, 30)).toBeInViewport();
  expect(await shownCells(page)).toEqual(before);
});

test('the default board fits a 360 px screen', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openGame(page);
  await expect(cell(page, 10, 10)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('a second finger voids the gesture also where one of them is off the board', async ({
  page,
}) => {
  await openGame(page, link);
  const fingers = await fingersOn(page);
  const [on, off] = [await centreOf(page, 1, 1), { x: 3, y: 500 }];
  for (const [first, second] of [
    [on, off],
    [off, on],
  ]) {
    await fingers.down(first);
    await fingers.down(first, second);
    await fingers.up();
    await expectUntouched(page);
  }
});

for (const questionMarks of [false, true]) {
  test(`a slow pinch takes its flag back, and the other thumb does not (${questionMarks})`, async ({
    page,
  }) => {
    await withSettings(page, { questionMarks });
    await openGame(page, link);
    const fingers = await fingersOn(page);
    const [first, second] = [await centreOf(page, 1, 1), await centreOf(page, 3, 3)];
    await fingers.down(first);
    await expectCell(page, 1, 1, 'flag');
    await fingers.down(first, second);
    await fingers.slide(first, shifted(second, 40, 0));
    await fingers.up();
    await expectUntouched(page);

    const [held, tapped] = [await centreOf(page, 2, 2), await centreOf(page, 2, 3)];
    await fingers.down(held);
    await expectCell(page, 2, 2, 'flag');
    await fingers.down(held, tapped);
    await fingers.up();
    expect((await shownCells(page)).filter((shown) => shown !== 'covered')).toEqual(['flag']);
  });
}
