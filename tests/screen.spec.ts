// The play screen on phones: it never scrolls, its controls stay put, and the coach's cells show.
import {
  button,
  cell,
  centreOf,
  expect,
  expectCell,
  expectState,
  openGame,
  openMenu,
  pauseToThink,
  test,
  withSettings,
} from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';

const PHONES = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
];

test.use({ hasTouch: true, isMobile: true });

/** What is wrong with the screen as it stands. */
const faultsOf = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const all = (selector) =>
      [...document.querySelectorAll(selector)].filter(
        (one) => one.checkVisibility() && !one.closest('.unseen'),
      );
    const isUppermost = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const isSmall = ({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44;
    const named = (fault) => (element) => `${fault}: ${element.ariaLabel ?? element.textContent}`;
    const controls = all('header a, header button, .play button, .play .button');
    return [
      ...(scrollX || scrollY || scrollWidth > innerWidth || scrollHeight > innerHeight
        ? ['scrolls']
        : []),
      ...all(
        '[data-hint], [data-letter], [data-shaded], dd[data-testid], [data-testid=explanation]:has(p)',
      )
        .filter((element) => !isUppermost(element))
        .map(named('hidden')),
      ...controls.filter((element) => !isUppermost(element)).map(named('covered')),
      ...controls.filter(isSmall).map(named('small')),
    ];
  });

const expectSound = (page) =>
  expect.poll(() => faultsOf(page), { intervals: [20, 100] }).toEqual([]);

/** Checks the screen after every press of Hint, and returns the columns that the hints led to. */
async function followHints(page, hints) {
  await openGame(page, '?size=30x16&noguess=1&seed=s3');
  await cell(page, 7, 9).tap();
  await expectState(page, 'playing');
  const hint = button(page, 'Hint');
  const box = await hint.boundingBox();
  const words = page.getByTestId('explanation');
  const columns = new Set();
  async function press() {
    const before = await words.textContent();
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await expect(words).not.toHaveText(before);
    await expectSound(page);
    expect(await hint.boundingBox()).toEqual(box);
  }
  for (let count = 0; count < hints; count++) {
    if (count === 0) await hint.tap();
    else await press();
    await expect(words).toHaveText('There is a safe move.');
    await press();
    await press();
    while (await page.locator('[aria-label="Next step"][aria-disabled=false]').count())
      await press();
    const safe = page.locator('[data-hint=safe][data-cell=covered]').last();
    columns.add(Number(await safe.getAttribute('aria-colindex')));
    await safe.tap();
    await expect(words).toBeEmpty();
    // Away to the far end, from where the next hint must bring the board back.
    await page.keyboard.press(count % 2 ? 'End' : 'PageDown');
  }
  return columns;
}

for (const viewport of PHONES) {
  test.describe(`at ${viewport.width}x${viewport.height}`, () => {
    test.use({ viewport });
    const isSample = viewport === PHONES[0];
    const tag = isSample ? '@sample' : [];

    const title =
      'hints across an Expert board are each in view with their cells, and Hint stays put';
    if (isSample) test(`four ${title}`, ({ page }) => followHints(page, 4));

    test(`thirty ${title}`, async ({ page }) => {
      test.setTimeout(240_000);
      const columns = await followHints(page, 30);
      expect(Math.max(...columns) - Math.min(...columns)).toBeGreaterThan(8);
    });

    test(
      'no board and no line of the coach covers a control or a readout',
      { tag },
      async ({ page }) => {
        await withSettings(page, { livePanel: true });
        for (const query of [
          '',
          '?size=100x3',
          '?size=3x100',
          '?size=1x1&mines=0',
          '?size=30x16&rules=tuanzi',
          '?size=30x16&lang=zh',
        ]) {
          await openGame(page, query);
          await expectSound(page);
        }
      },
    );

    test(
      'a loss shows its mine and its verdict, and dims the other mines',
      { tag },
      async ({ page }) => {
        const rows = Array.from({ length: 40 }, () => '.'.repeat(40));
        rows[0] = '.*'.padEnd(40, '.');
        rows[1] = '**'.padEnd(40, '.');
        rows[4] = '....*'.padEnd(40, '.');
        await openGame(page, linkTo(drawn(...rows)));
        await cell(page, 1, 1).tap();
        await cell(page, 1, 2).tap();
        await expect(page.getByTestId('verdict')).toContainText('A provable mine');
        await expectSound(page);
        await expect(cell(page, 1, 2)).toHaveAttribute('data-hint', 'mine');
        await expect(cell(page, 1, 2)).not.toHaveAttribute('data-dim');
        await expect(page.locator('[data-dim]')).toHaveAttribute('aria-colindex', '5');
      },
    );

    test('a review task is in view with its board', { tag }, async ({ page }) => {
      await openGame(
        page,
        linkTo(drawn('.*...*.', ...Array.from({ length: 12 }, () => '*******'))),
      );
      for (const column of [1, 3, 6]) await cell(page, 1, column).tap();
      await page.getByRole('link', { name: 'Review' }).tap();
      await page.locator('.grades button').last().tap();
      await expect(page.getByTestId('explanation')).toBeInViewport({ ratio: 1 });
      await expect(page.locator('.board')).toBeInViewport({ ratio: 1 });
    });
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: PHONES[1] });

  /** The cell in the middle of the frame, and its size. */
  const viewOf = (page) =>
    page.evaluate(() => {
      const { x, y, width, height } = document.querySelector('.frame').getBoundingClientRect();
      const middle = document.elementFromPoint(x + width / 2 + 1, y + height / 2 + 1);
      return {
        row: Number(middle.ariaRowIndex),
        column: Number(middle.ariaColIndex),
        side: middle.offsetWidth,
      };
    });

  test('zoom and place survive a rotation, another page and a reload', async ({ page }) => {
    await openGame(page, '?size=60x60&seed=a');
    await cell(page, 3, 3).tap();
    await button(page, 'Zoom in').tap();
    await page.getByTestId('minimap').tap();
    await pauseToThink(page);
    const before = await viewOf(page);
    expect(before).toMatchObject({ side: 36, row: expect.closeTo(30, -1) });
    const expectSameView = () =>
      expect(async () => {
        const { row, column, side } = await viewOf(page);
        expect(side).toBe(before.side);
        expect(
          Math.max(Math.abs(row - before.row), Math.abs(column - before.column)),
        ).toBeLessThanOrEqual(1);
      }).toPass({ timeout: 10_000 });
    await page.setViewportSize(PHONES[2]);
    await expectSameView();
    await openMenu(page, 'History');
    await openMenu(page, 'Play');
    await button(page, 'Resume').tap();
    await expectSameView();
    await page.reload();
    await button(page, 'Resume').tap();
    await expectSameView();
  });

  test('a flung board glides on', async ({ page }) => {
    await openGame(page, '?size=26x26');
    const start = await centreOf(page, 10, 12);
    const devtools = await page.context().newCDPSession(page);
    const now = Date.now() / 1000;
    const touch = (type, step) =>
      devtools.send('Input.dispatchTouchEvent', {
        type,
        timestamp: now + step * 0.016,
        touchPoints: type === 'touchEnd' ? [] : [{ x: start.x - step * 20, y: start.y }],
      });
    await touch('touchStart', 0);
    for (const step of [1, 2, 3]) await touch('touchMove', step);
    await touch('touchEnd', 3);
    await expect.poll(async () => start.x - (await centreOf(page, 10, 12)).x).toBeGreaterThan(160);
    await expectState(page, 'idle');
  });

  test('the Dig/Flag switch acts only where it is shown', async ({ page }) => {
    await withSettings(page, { tapFlags: true });
    await page.goto('position/', { waitUntil: 'networkidle' });
    await button(page, 'Draw one').tap();
    await pauseToThink(page);
    await button(page, '3').tap();
    await cell(page, 2, 2).tap();
    await expectCell(page, 2, 2, '3');
    await page.goto('learn/?lesson=numbers');
    await page.locator('[data-cell=covered]').first().tap();
    await expect(page.getByTestId('explanation')).toContainText('asks for a flag');
  });

  test('each of the five places is one tap away', async ({ page }) => {
    await openGame(page);
    for (const [name, title] of [
      ['Train', 'Train'],
      ['Daily', 'Daily'],
      ['Analyse', 'Analyse a position'],
      ['Progress', 'Progress'],
      ['Play', 'Tuanzi Minesweeper'],
    ]) {
      const link = page.getByRole('link', { name, exact: true });
      await link.tap();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
      await expect(link).toHaveAttribute('aria-current', 'page');
    }
  });
});
