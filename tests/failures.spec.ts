// Storage that is slow or fails, and a worker that cannot be loaded.
import {
  button,
  cell,
  expect,
  expectCell,
  expectState,
  onScreen,
  openGame,
  test,
} from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';
import { storedRecords } from './support/stored.ts';

const link = linkTo(drawn('.*...*.'));
const heldLocks = (page) => page.evaluate(async () => (await navigator.locks.query()).held.length);

async function beginExpert(page) {
  await openGame(page);
  await button(page, 'Expert').click();
  await cell(page, 2, 2).click({ button: 'right' });
  await expect.poll(async () => (await storedRecords(page)).length).toBe(1);
}

/** After the next reload, opening the database waits for `window.answer()`, or fails until `window.mend()`. */
const spoilStorage = (page, way) =>
  page.addInitScript((isSlow) => {
    const open = indexedDB.open.bind(indexedDB);
    window.mend = () => delete indexedDB.open;
    indexedDB.open = (...args) => {
      if (!isSlow) throw new DOMException('lost', 'UnknownError');
      const request = open(...args);
      const listen = request.addEventListener.bind(request);
      const answered = new Promise((resolve) => (window.answer = resolve));
      request.addEventListener = (type, listener) =>
        listen(type, (event) => answered.then(() => listener(event)));
      return request;
    };
  }, way === 'slow');

test('a slow resume says so, takes no input that changes anything, and ends in the game', async ({
  page,
}) => {
  await beginExpert(page);
  const settings = await page.evaluate(() => localStorage['tuanzi.settings']);
  await spoilStorage(page, 'slow');
  await page.reload();
  await expect(onScreen(page, 'taking longer than usual')).toBeVisible();
  for (const key of ['F2', 'n']) await page.keyboard.press(key);
  for (const name of ['New game', 'Beginner']) await expect(button(page, name)).toBeDisabled();
  await page.waitForTimeout(4500);
  await page.evaluate(() => window.answer());
  await expectCell(page, 2, 2, 'flag');
  await expect(page.getByRole('gridcell')).toHaveCount(480);
  expect(await page.evaluate(() => localStorage['tuanzi.settings'])).toBe(settings);
});

test('a resume that is skipped leaves no lock on its game', async ({ page }) => {
  await beginExpert(page);
  await spoilStorage(page, 'slow');
  await page.reload();
  await button(page, 'Start another game').click();
  await expectCell(page, 2, 2, 'covered');
  await page.evaluate(() => window.answer());
  await expect.poll(() => heldLocks(page)).toBe(1);
  await expectCell(page, 2, 2, 'covered');
});

test('a failed resume can be tried again @sample', async ({ page }) => {
  await beginExpert(page);
  await spoilStorage(page, 'failing');
  await page.reload();
  await expect(onScreen(page, 'could not be opened')).toBeVisible();
  await page.evaluate(() => window.mend());
  await button(page, 'Try again').click();
  await expectCell(page, 2, 2, 'flag');
});

test('a duplicated tab waits for its game, and gets it when the first closes', async ({ page }) => {
  await beginExpert(page);
  const [copy] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => void open(location.href)),
  ]);
  await expect(onScreen(copy, 'open in another tab')).toBeVisible();
  await page.close();
  await expectCell(copy, 2, 2, 'flag');
});

test.describe('a worker that cannot be loaded', () => {
  const WORKER = '**/workers/**';
  test.beforeEach(({ context }) => context.route(WORKER, (route) => route.abort()));

  async function retry(page, complaint = 'could not be loaded') {
    await expect(page.getByRole('alert')).toContainText(complaint);
    await page.context().unroute(WORKER);
    await button(page, 'Try again').click();
  }

  test('is not called a board that cannot be found', async ({ page }) => {
    await openGame(page, '?noguess=1');
    await cell(page, 5, 5).click();
    await retry(page, 'could not be dealt. Check your connection.');
    await expectCell(page, 5, 5, '0');
  });

  test('ends “Thinking…”', async ({ page }) => {
    await openGame(page, link);
    await button(page, 'Hint').click();
    await retry(page);
    await expect(page.getByTestId('explanation')).toContainText('guess');
  });

  test('leaves a verdict to be asked again', async ({ page }) => {
    await openGame(page, link);
    await cell(page, 1, 2).click();
    await retry(page);
    await expect(page.getByTestId('verdict')).toContainText('guess');
  });

  for (const path of ['learn/?lesson=numbers', 'position/']) {
    test(`is reported on ${path}`, async ({ page }) => {
      await page.goto(path, { waitUntil: 'networkidle' });
      if (path === 'position/') await button(page, 'Draw one').click();
      await retry(page);
      await expect(page.getByTestId('explanation')).not.toBeEmpty();
    });
  }
});

test('a cancelled deal is no failure, and Hint hides neither progress nor Cancel', async ({
  page,
}) => {
  await openGame(page, '?size=100x100&mines=7000&noguess=1');
  await button(page, 'Hint').click();
  await cell(page, 5, 5).click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await openGame(page, '?size=100x100&mines=7000&noguess=1&rules=tuanzi');
  await button(page, 'Cancel').click();
  await expect(onScreen(page, 'The deal was cancelled.')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expectState(page, 'idle');
});
