import { expectAccessible } from './support/axe.ts';
import {
  button,
  cell,
  expect,
  expectCell,
  expectState,
  onScreen,
  openGame,
  openMenu,
  pauseToThink,
  test,
} from './support/browser.ts';
import { tuanzi } from './support/command.ts';
import { drawn, linkTo } from './support/games.ts';
import { storedRecords } from './support/stored.ts';

const link = linkTo(drawn('.*...*.'));
const explanation = (page) => page.getByTestId('explanation');
const lit = (page, role) => page.locator(`[data-hint=${role}]`);

async function openTwo(page) {
  await openGame(page, link);
  await cell(page, 1, 1).click();
  await cell(page, 1, 3).click();
}

test('three presses say whether, where and why, in whichever language is chosen @sample', async ({
  page,
}) => {
  await openTwo(page);
  await button(page, 'Hint').click();
  await expect(explanation(page)).toHaveText('There is a safe move.');
  await expect(page.locator('[data-hint]')).toHaveCount(0);
  await page.keyboard.press('h');
  await expect(lit(page, 'because')).toHaveCount(2);
  await expect(lit(page, 'safe')).toHaveCount(0);
  await button(page, 'Hint').click();
  await expect(lit(page, 'safe')).toHaveAccessibleName('Row 1, column 4: covered (A), safe');
  await expect(explanation(page)).toContainText('A (row 1, column 4) is safe, in 2 steps.');
  await expect(page.locator('[data-letter]')).toHaveCount(3);
  await button(page, 'Hint').click();
  await expect(explanation(page)).toContainText('so A (row 1, column 4) is safe.');
  await button(page, 'Show odds').click();
  await expect(cell(page, 1, 7)).toHaveAttribute('data-odds', '33');
  await expectAccessible(page);
  await button(page, '中文').click();
  await expect(explanation(page)).toContainText('是安全的');
  await lit(page, 'safe').click();
  await expect(page.locator('[data-hint]')).toHaveCount(0);
  await expect(cell(page, 1, 7)).toHaveAttribute('data-odds', '0');
});

test('hints alone win a no-guess game, which is then assisted @sample', async ({ page }) => {
  await openGame(page, '?size=6x6&mines=6&noguess=1');
  while (await button(page, 'Hint').isEnabled()) {
    await button(page, 'Hint').click({ clickCount: 3 });
    const index = await lit(page, 'safe').evaluate((element) =>
      [...document.querySelectorAll('[role=gridcell]')].indexOf(element),
    );
    await lit(page, 'safe').click();
    await expect(page.getByRole('gridcell').nth(index)).toHaveAttribute('data-cell', /\d/);
  }
  await expect(page.getByTestId('result')).toContainText(
    /You win!.* s\s*(Known board · )?Hints used/,
  );
});

test('a loss leads to its verdict, a retry with undo, and a review @sample', async ({ page }) => {
  await openTwo(page);
  await cell(page, 1, 6).click();
  await expect(page.getByTestId('verdict')).toContainText('A needless guess: you took a 33% risk');
  await button(page, 'Show why').click();
  await expect(lit(page, 'because')).toHaveAttribute('aria-colindex', '1');
  await pauseToThink(page);
  await button(page, 'Next step').click();
  await expect(lit(page, 'because')).toHaveAttribute('aria-colindex', '3');
  await button(page, 'Undo that move').click();
  await expectState(page, 'playing');
  await cell(page, 1, 2).click();
  await expect(page.getByTestId('verdict')).toContainText('A provable mine');
  await button(page, 'Undo that move').click();
  await expectCell(page, 1, 2, 'covered');
  for (const column of [4, 7]) await cell(page, 1, column).click();
  await expectState(page, 'won');

  await openMenu(page, 'History');
  await expect(page.locator('tbody tr')).toHaveText([/Won\s*Practice/, /Lost/]);
  await page.getByRole('link', { name: 'Review' }).last().click();
  await pauseToThink(page);
  await button(page, 'Needless guess 1').click();
  await expect(explanation(page)).toContainText('needless guess, risk 33%');
  await expectAccessible(page);
  await button(page, 'Learn from your mistakes').click();
  await expect(page.locator('[data-hint]')).toHaveCount(0);
  await cell(page, 1, 7).click();
  await expect(explanation(page)).toContainText(/Not that one.*33% chance.*is safe/s);
  await cell(page, 1, 4).click();
  await expect(explanation(page)).toContainText('Right!');
  await expectCell(page, 1, 4, '0');
  await button(page, 'Next step').click({ clickCount: 2 });
  await expect(explanation(page)).toContainText('already has its mine');
});

test('an unfinished game is reviewed only once it is marked as assisted', async ({ page }) => {
  await openGame(page, '?size=9x9&mines=40');
  await cell(page, 5, 5).click();
  await openMenu(page, 'History');
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(onScreen(page, 'it stays hidden')).toBeVisible();
  await expect(button(page, 'Share')).toBeHidden();
  await button(page, 'Mark it as assisted').click();
  await expect(button(page, 'Safe 1')).toBeVisible();
  await expect.poll(async () => (await storedRecords(page))[0].log.at(-1).type).toBe('hint');
});

test('a 50/50 that nothing can settle is forced, also while other cells are safe', async ({
  page,
}) => {
  await openGame(page, '?b=1002&m=g800');
  await cell(page, 1, 4).click();
  await cell(page, 1, 1).click();
  await expect(page.getByTestId('verdict')).toContainText(
    'A forced guess, and bad luck: your risk was 50%, and nothing elsewhere could ever settle A',
  );
  await expect(lit(page, 'guess')).toHaveCount(2);
  await button(page, '中文').click();
  await expect(page.getByTestId('verdict')).toContainText('你的风险是 50%，而别处的线索永远分不清');
});

test('a paste drops the question that was asked of the position before it', async ({ page }) => {
  const paste = (text) =>
    page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  await page.goto('position/', { waitUntil: 'networkidle' });
  await paste('3x3x2\n1HH\nHHH\nHHH');
  await cell(page, 3, 3).click();
  await expect(explanation(page)).toContainText('is not certain');
  await paste('4x4x5\nH3HH\n2H21\nHH20\nHH1H');
  await expect(page.getByRole('gridcell')).toHaveCount(16);
  await expect(explanation(page)).toContainText('is safe');
  await cell(page, 4, 1).click();
  await expect(explanation(page)).toContainText('safe cells already certain, 1 mine is left');
  await expect(page.locator('[data-cell=covered]:not([data-hint])')).toHaveCount(0);
});

test('a review says nothing of the next move while an undo stands before it', async ({ page }) => {
  await openTwo(page);
  await cell(page, 1, 6).click();
  await button(page, 'Undo that move').click();
  await expectState(page, 'playing');
  await cell(page, 1, 4).click();
  await button(page, 'Undo').click();
  await cell(page, 1, 2).click();
  await expectState(page, 'lost');
  await openMenu(page, 'History');
  await pauseToThink(page);
  await page.getByRole('link', { name: 'Review' }).first().click();
  await pauseToThink(page);
  await button(page, 'Mistake 1').click();
  await expect(explanation(page)).toContainText('mistake');
  await page.keyboard.press('ArrowLeft');
  await expectCell(page, 1, 4, '0');
  await expect(explanation(page)).toBeEmpty();
});

test('the console gives the same three hints, by row and column', () => {
  const { stdout } = tuanzi(['console', '--board', link], '1 1\n1 3\nh\nh\nh\n');
  expect(stdout).toMatch(
    /There is a safe move\.\nLook at the numbers at \(1,1\) and \(1,3\)\.\n.*\n.*so \(1,4\) is safe\.\n$/,
  );
});

test('a pattern shades its group and leads to its lesson; odds give the interior once', async ({
  page,
}) => {
  await openGame(page, linkTo(drawn('.....*', '.*..*.', '......', '......')));
  await cell(page, 4, 1).click();
  await button(page, 'Hint').click({ clickCount: 3 });
  await expect(explanation(page)).toContainText('the shaded cells');
  await expect(page.locator('[data-shaded]')).toHaveCount(2);
  const letters = await explanation(page).locator('.chip:not(.group)').allTextContents();
  const inOrder = [...new Set(letters.map((text) => text.trim()[0]))];
  expect(inOrder).toEqual(inOrder.toSorted());
  await button(page, 'Show odds').click();
  await expect(page.getByTestId('odds-legend')).toContainText(
    'Every cell away from the numbers: 17%.',
  );
  await expect(page.locator('[data-risk]')).toHaveCount(3);
  await expect(page.locator('[data-shaded][data-risk]')).toHaveCount(0);
  await page.getByRole('link', { name: /^Learn the 1-/ }).click();
  await expect(page.getByRole('heading', { level: 2 })).toContainText(/^\d+\. .*1-/);
});
