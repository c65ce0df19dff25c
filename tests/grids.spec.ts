import {
  button,
  cell,
  centreOf,
  expect,
  expectState,
  onScreen,
  openGame,
  pauseToThink,
  shownCells,
  spotOf,
  test,
} from './support/browser.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

for (const [grid, name] of [
  ['hex', 'Hexagons'],
  ['wrap', 'No edges'],
]) {
  test(`hints alone win a no-guess game on a phone, across a reload: ${grid} @sample`, async ({
    page,
  }) => {
    await openGame(page, `?size=6x6&mines=6&noguess=1&seed=a&grid=${grid}`);
    await expect(page.getByRole('combobox').locator(':checked')).toHaveText(name);
    await cell(page, 3, 3).tap();
    await expectState(page, 'playing');
    const before = await shownCells(page);
    await page.reload();
    await button(page, 'Resume').tap();
    await expect.poll(() => shownCells(page)).toEqual(before);
    const safe = page.locator('[data-hint=safe][data-cell=covered]');
    while ((await page.locator('main').getAttribute('data-state')) === 'playing') {
      for (let press = 0; press < 3; press++) await page.keyboard.press('h');
      await safe.last().tap();
      await expect(safe).toHaveCount(0);
    }
    await expectState(page, 'won');
    await page.getByRole('link', { name: 'Review' }).tap();
    await expect(onScreen(page, `6×6/6 ${name}`)).toBeVisible();
  });
}

test('the grid is chosen with the size, and remembered', async ({ page }) => {
  await openGame(page);
  await page.getByRole('combobox').selectOption('custom');
  for (const name of ['Hexagons', 'Intermediate', 'Start']) {
    await button(page, name).tap();
    await pauseToThink(page);
  }
  await page.reload();
  await expect(page.getByRole('combobox').locator(':checked')).toHaveText('Hexagons');
  await expect(page.getByTestId('mines-left')).toHaveText('41');
  await expect(page.getByRole('gridcell')).toHaveCount(256);
});

for (const grid of ['hex', 'wrap']) {
  for (const row of [3, 4]) {
    test(`a review rings the cell of the move, in row ${row}: ${grid}`, async ({ page }) => {
      await openGame(page, `?size=6x6&mines=35&grid=${grid}`);
      await cell(page, row, 3).tap();
      await expectState(page, 'won');
      await pauseToThink(page);
      await page.getByRole('link', { name: 'Review' }).tap();
      const ring = page.getByTestId('pointer').locator('rect');
      await expect
        .poll(async () => {
          const [[x, y], centre] = [await spotOf(ring), await centreOf(page, row, 3)];
          return Math.hypot(x - centre.x, y - centre.y);
        })
        .toBeLessThan(1.5);
    });
  }
}
