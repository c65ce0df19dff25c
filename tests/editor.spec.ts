import { expectAccessible } from './support/axe.ts';
import {
  button,
  cell,
  centreOf,
  expect,
  expectCell,
  openGame,
  pauseToThink,
  shownCells,
  test,
} from './support/browser.ts';
import { jsonLines, tuanzi } from './support/command.ts';
import { pasteText } from './support/paste.ts';

const explanation = (page) => page.getByTestId('explanation');
const firstCells = async (page, count) => (await shownCells(page)).slice(0, count).join(' ');

async function openWith(page, text) {
  await page.goto('position/', { waitUntil: 'networkidle' });
  await pasteText(page, text);
  await expect(explanation(page)).not.toBeEmpty();
}

async function openBlank(page) {
  await page.goto('position/', { waitUntil: 'networkidle' });
  await button(page, 'Draw one').click();
  await pauseToThink(page);
}

async function resize(page, width, height) {
  await page.getByRole('button', { name: /^Size and mines/ }).click();
  await page.getByLabel('Width').fill(String(width));
  await page.getByLabel('Height').fill(String(height));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('grid')).toHaveAttribute('aria-colcount', String(width));
  await pauseToThink(page);
}

test('keys write and move, and undo and redo step through them @sample', async ({ page }) => {
  await openBlank(page);
  await expect(explanation(page)).toContainText('Pick a number');
  await expectAccessible(page);
  await cell(page, 1, 1).focus();
  for (const key of ['0', 'ArrowRight', '1', 'ArrowRight', 'f', 'ArrowRight', '5', 'Delete'])
    await page.keyboard.press(key);
  expect(await firstCells(page, 4)).toBe('0 1 flag covered');
  for (const key of ['Control+z', 'Control+z', 'Control+z', 'Control+Shift+z'])
    await page.keyboard.press(key);
  expect(await firstCells(page, 4)).toBe('0 1 flag covered');
  await button(page, 'Redo').click();
  await expectCell(page, 1, 4, '5');
});

test('a drag paints as one step, and resizing, clearing and reloading lose nothing', async ({
  page,
}) => {
  await openBlank(page);
  await button(page, '1').click();
  const [from, to] = [await centreOf(page, 2, 1), await centreOf(page, 2, 9)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  const painted = page.locator('[data-cell="1"]');
  await expect(painted).toHaveCount(9);
  await expect(explanation(page)).toContainText('safe');
  expect(await centreOf(page, 2, 1)).toEqual(from);
  await button(page, 'Undo').click();
  await expect(painted).toHaveCount(0);
  await button(page, 'Redo').click();
  await resize(page, 4, 4);
  await page.reload();
  await expect(painted).toHaveCount(4);
  await button(page, 'Edit').click();
  await pauseToThink(page);
  await resize(page, 10, 9);
  await expect(painted).toHaveCount(9);
  await button(page, 'Clear').click();
  await expect(painted).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(painted).toHaveCount(9);
});

test('a link opens from the address, a paste and the command, unless it is damaged', async ({
  page,
}) => {
  await openWith(page, '4x2x2\n01HH\n01FH');
  const cells = await shownCells(page);
  await button(page, 'Link').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(jsonLines(tuanzi(['analyse', link, '--json']))).toMatchObject([
    { mines: 2, rows: ['01..', '01F.'] },
  ]);
  await page.keyboard.press('Escape');
  await pasteText(page, '2x1x1\n1H');
  await expect(page.getByRole('gridcell')).toHaveCount(2);
  await page.goto(link.slice(0, -1));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await page.goto(link.replace('4x2_2', '4x2_1'));
  await expect(page.getByRole('alert')).toContainText('altered');
  await expect(page.getByRole('gridcell')).toHaveCount(2);

  await page.goto('about:blank');
  await page.goto(link);
  await expect.poll(() => shownCells(page)).toEqual(cells);
  await cell(page, 1, 4).click({ button: 'right' });
  await expect(page).toHaveURL(/position\/$/);
  await page.reload();
  await expectCell(page, 1, 4, 'flag');

  await openGame(page);
  await pasteText(page, `Here you go: ${link}.`);
  await expect.poll(() => shownCells(page)).toEqual(cells);
});

test('an impossible position marks its conflict, and a wrong flag is pointed out', async ({
  page,
}) => {
  await openWith(page, '6x3x3 / 01HHHH / 01HHHH / 04HHHH');
  await expect(explanation(page)).toContainText('touches only 2 covered cells');
  await expect(page.locator('[data-doubt=conflict]')).toHaveAttribute('data-cell', '4');
  await pasteText(page, '4x1x1\n1HH1');
  await expect(explanation(page)).toContainText('cannot be met with 1 mine in all');
  await pasteText(page, '01HHHH\n02FHHH\n01HHHH');
  await expect(explanation(page)).toContainText('A flag is wrong');
  await expect(cell(page, 2, 3)).toHaveAttribute('data-hint', 'safe');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('it opens on few words, and the example is read and explained @sample', async ({ page }) => {
    await page.goto('position/', { waitUntil: 'networkidle' });
    expect((await page.locator('body').innerText()).match(/\S+/g).length).toBeLessThanOrEqual(60);
    await expectAccessible(page);
    await button(page, 'Try an example').tap();
    await expect(explanation(page)).toContainText(/^\s*A\s+\(row \d, column \d\) is safe/);
    await expect(page.getByRole('gridcell')).toHaveCount(81);
    await expect(page.getByTestId('doubt')).toBeHidden();
    await expect(button(page, 'Covered')).toBeHidden();
    await expect(button(page, 'Edit')).toBeInViewport({ ratio: 1 });

    const other = await page.context().newPage();
    await other.goto(page.url());
    await button(other, 'Last position').tap();
    await expectCell(other, 3, 6, 'flag');
  });

  test('a typing mistake is named beside what was typed', async ({ page }) => {
    await page.goto('position/', { waitUntil: 'networkidle' });
    await button(page, 'Type a position').tap();
    await page.getByRole('textbox').fill('01..\n02.\n01..');
    await pauseToThink(page);
    await button(page, 'Open').tap();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('2');
    await expect(page.getByRole('textbox')).toHaveValue('01..\n02.\n01..');
    await page.getByRole('textbox').fill('01..\n02..\n01..');
    await pauseToThink(page);
    await button(page, 'Open').tap();
    await expectCell(page, 2, 2, '2');
  });

  test('one finger paints, and two pan without painting', async ({ page }) => {
    await openBlank(page);
    await resize(page, 30, 16);
    await button(page, '0').tap();
    await page.evaluate(() => scrollTo(0, 0));
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const [from, to] = [await centreOf(page, 2, 2), await centreOf(page, 2, 6)];
    await touch('touchStart', from);
    await touch('touchMove', to);
    await touch('touchEnd');
    await expect(page.locator('[data-cell="0"]')).toHaveCount(5);
    expect(await centreOf(page, 2, 2)).toEqual(from);

    const fingers = (by) => [0, 1].map((id) => ({ id, x: 280 - by, y: from.y + 40 + id * 80 }));
    await touch('touchStart', fingers(0)[0]);
    await touch('touchStart', ...fingers(0));
    for (const by of [30, 60, 90, 120]) await touch('touchMove', ...fingers(by));
    await touch('touchEnd');
    await expect.poll(async () => from.x - (await centreOf(page, 2, 2)).x).toBeGreaterThan(80);
    await expect(page.locator('[data-cell="0"]')).toHaveCount(5);
  });
});

test('a flag in doubt stays in sight beside its odds', async ({ page }) => {
  await openWith(page, '6x3x3\n01HFHH\n01HHHH\n01HHFH');
  await expect(cell(page, 3, 5)).toHaveAttribute('data-odds');
  const flag = page.locator('[data-cell=flag][data-risk]').first();
  const share = await flag.evaluate((element) => {
    const { width, height } = getComputedStyle(element, '::before');
    return (parseFloat(width) * parseFloat(height)) / element.clientWidth ** 2;
  });
  expect(share).toBeLessThan(0.25);
});

test('a paste before the app has started is kept for it', async ({ page }) => {
  let start;
  const started = new Promise((resolve) => (start = resolve));
  await page.route('**/entry/*.js', (route) => started.then(() => route.continue()));
  await page.goto('./position/', { waitUntil: 'commit' });
  await page.getByRole('main').waitFor();
  await pasteText(page, '01HH\n01HH');
  start();
  await expect.poll(() => firstCells(page, 3)).toBe('0 1 covered');
});

test('a move that rests on a doubtful cell waits for it to be checked', async ({ page }) => {
  await openWith(page, '11HH\nHHHH\nHHHH');
  await expect(explanation(page)).toContainText('safe');
  await page.evaluate(() => {
    const stored = JSON.parse(sessionStorage['tuanzi.position']);
    sessionStorage['tuanzi.position'] = JSON.stringify({ ...stored, doubtful: [1] });
  });
  await page.reload();
  await expect(explanation(page)).toContainText('Check the doubtful cells first');
  await expect(page.locator('[data-hint], [data-odds]')).toHaveCount(0);
  await button(page, 'Link').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(jsonLines(tuanzi(['analyse', link, '--json']))).toMatchObject([
    { best: null, exact: false, probabilities: Array(12).fill(null) },
  ]);
  await page.reload();
  await button(page, 'Check').click();
  await pauseToThink(page);
  await button(page, 'Right').click();
  await expect(explanation(page)).toContainText('safe');
});

test('while more than five cells are in doubt, there is no move and no odds', async ({ page }) => {
  await openWith(page, '01HHHH\n01HHHH\n01HHHH');
  await page.evaluate(() => {
    const stored = JSON.parse(sessionStorage['tuanzi.position']);
    sessionStorage['tuanzi.position'] = JSON.stringify({
      ...stored,
      doubtful: [4, 5, 10, 11, 16, 17],
    });
  });
  await page.reload();
  await expect(explanation(page)).toContainText('Check the doubtful cells first');
  await expect(page.locator('[data-hint], [data-odds]')).toHaveCount(0);
  await button(page, 'Check').click();
  await pauseToThink(page);
  await button(page, 'Right').click();
  await expect(explanation(page)).toContainText('safe');
});

test('an empty total and the list of keys are worded for this page', async ({ page }) => {
  await openWith(page, '01HH\n01HH');
  await button(page, 'Show odds').click();
  await expect(page.getByRole('alert')).toHaveText('Mines must be a whole number from 0 to 8.');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Write a number');
  await expect(page.getByRole('dialog')).not.toContainText('fit the board');
});

test('the command blames the total only where it is at fault', () => {
  const said = (rows, ...args) => tuanzi(['analyse', '-', ...args], rows).stderr;
  expect(said('03HH\n01HH')).toContain('its numbers cannot all be true');
  expect(said('03HH\n01HH', '--mines', '2')).toContain('its numbers cannot all be true');
  expect(said('H6HH\nHHHH', '--mines', '2')).toContain('--open-sides top');
  expect(said('01HH\n01HH', '--mines', '4')).toContain('Check the total');
});

test('a side is closed by keys, is undone, and goes into the link with the doubts', async ({
  page,
}) => {
  await openWith(page, 'Open: top, left\nHHHH\n11HH');
  await expect(explanation(page)).toContainText('If the board ends at the left');
  await expect(page.locator('[data-hint], [data-odds]')).toHaveCount(0);
  await expectAccessible(page);
  const left = button(page, 'Open at the left');
  const place = await centreOf(page, 1, 1);
  await left.press('Enter');
  await expect(left).toHaveAttribute('aria-pressed', 'false');
  await expect(cell(page, 1, 3)).toHaveAttribute('data-odds', '0');
  expect(await centreOf(page, 1, 1)).toEqual(place);
  await page.keyboard.press('Control+z');
  await page.evaluate(() => {
    const stored = JSON.parse(sessionStorage['tuanzi.position']);
    sessionStorage['tuanzi.position'] = JSON.stringify({ ...stored, doubtful: [3] });
  });
  await page.reload();
  await button(page, 'Link').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(jsonLines(tuanzi(['analyse', link, '--json']))).toMatchObject([
    { openSides: ['top', 'left'], best: null, warning: expect.stringContaining('row 1, column 4') },
  ]);
  const [closed] = jsonLines(tuanzi(['analyse', link, '--open-sides', 'top', '--json']));
  expect(closed.probabilities).toEqual([null, null, 0, null, null, null, 0, null]);
  const other = await page.context().newPage();
  await other.goto(link);
  await expect(cell(other, 1, 4)).toHaveAttribute('data-doubt', 'misread');
  await expect(button(other, 'Open at the left')).toHaveAttribute('aria-pressed', 'true');
});
