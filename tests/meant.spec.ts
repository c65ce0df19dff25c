// Meant moves only: input that is aimed at something else makes no move.
import {
  boxOf,
  button,
  cell,
  clickQuickly,
  expect,
  expectCell,
  expectState,
  onScreen,
  openGame,
  pauseToThink,
  shownCells,
  spotOf,
  tapQuickly,
  test,
  withSettings,
} from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';
import { recordsSoFar } from './support/stored.ts';
import { isMove } from '#lib/record/record.ts';

const link = linkTo(drawn('*....', '.....', '....*'));

const movesMade = async (page) =>
  (await recordsSoFar(page)).flatMap(({ log }) =>
    log.filter(isMove).map(({ type, cell }) => `${type} ${cell}`),
  );

test.use({ hasTouch: true });

for (const [row, moves] of [
  [1, ['reveal 5', 'chord 0']],
  [2, ['reveal 5', 'chord 5']],
]) {
  test(`a two-button chord after a pause is one move, in row ${row}`, async ({ page }) => {
    await openGame(page, '?b=0504&m=k01h');
    await cell(page, 2, 1).click();
    await page.waitForTimeout(1000);
    await cell(page, row, 1).hover();
    for (const way of ['down', 'up'])
      for (const name of ['left', 'right']) await page.mouse[way]({ button: name });
    await expect.poll(() => movesMade(page)).toEqual(moves);
    await expectState(page, 'playing');
  });
}

for (const [name, quickly] of [
  ['click', clickQuickly],
  ['tap', tapQuickly],
]) {
  test(`a double ${name} on Resume only resumes, and the next ${name} there is a move @sample`, async ({
    page,
  }) => {
    await openGame(page, link);
    await cell(page, 1, 2).click();
    await button(page, 'Pause').click();
    const spot = await spotOf(button(page, 'Resume'));
    await quickly(page, spot, spot, spot);
    await expectCell(page, 2, 3, 'covered');
    await pauseToThink(page);
    await quickly(page, spot);
    await expectCell(page, 2, 3, '0');
  });

  test(`a double ${name} on Start in the custom form only starts`, async ({ page }) => {
    await openGame(page);
    await button(page, 'Custom').click();
    await page.getByLabel('Width').fill('16');
    const spot = await spotOf(button(page, 'Start'));
    await quickly(page, spot, spot);
    await expect(page.getByRole('gridcell')).toHaveCount(160);
    expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).role, spot)).toBe(
      'gridcell',
    );
    await expectState(page, 'idle');
  });

  test(`a ${name} that closes the menu does only that, on the board or the face`, async ({
    page,
  }) => {
    await openGame(page, link);
    await cell(page, 1, 2).click();
    for (const target of [cell(page, 1, 1), button(page, 'New game')]) {
      await button(page, 'Menu').click();
      await quickly(page, await spotOf(target));
      await expect(page.locator(':popover-open')).toHaveCount(0);
      await expectState(page, 'playing');
    }
  });
}

test('a second Enter on Resume makes no move', async ({ page }) => {
  await page.clock.install();
  await openGame(page, `${link}&rules=tuanzi`);
  await page.keyboard.press('p');
  await expect(button(page, 'Resume')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(cell(page, 1, 1)).toBeFocused();
  await expectCell(page, 1, 1, 'covered');
});

test('no key reaches the game while the menu is open', async ({ page }) => {
  await openGame(page, link);
  await cell(page, 1, 2).click();
  const pressAll = async () => {
    for (const key of ['ArrowLeft', 'f', 'n', 'p', 'h', 'ArrowDown', 'Enter'])
      await page.keyboard.press(key);
  };
  await button(page, 'Menu').click();
  await pressAll();
  await page.keyboard.press('Escape');
  await expect
    .poll(async () => (await recordsSoFar(page)).map(({ log }) => log.length))
    .toEqual([1]);
  await expectCell(page, 1, 2, '1');
});

test('a press that began in one game makes no move in the next', async ({ page }) => {
  await openGame(page, link);
  await cell(page, 2, 2).hover();
  await page.mouse.down();
  await page.keyboard.press('F2');
  await page.mouse.up();
  await expectState(page, 'idle');
});

test('keys at the pointer act there after F2 and after a resume, and nowhere once it is away', async ({
  page,
}) => {
  await withSettings(page, { keysAtPointer: true });
  await openGame(page, '?size=9x9&mines=30&rules=tuanzi');
  await cell(page, 1, 1).click({ button: 'right' });
  await cell(page, 7, 7).hover();
  for (const key of ['F2', 'f']) await page.keyboard.press(key);
  await expectCell(page, 7, 7, 'flag');
  const spot = await spotOf(cell(page, 3, 3));
  await page.keyboard.press('p');
  await page.mouse.move(...spot);
  for (const key of ['p', 'f']) await page.keyboard.press(key);
  await expectCell(page, 3, 3, 'flag');
  await page.mouse.move(5, 700);
  await page.keyboard.press('f');
  await expect(page.getByTestId('mines-left')).toHaveText('28');
  for (const key of ['ArrowDown', 'f']) await page.keyboard.press(key);
  await expectCell(page, 4, 3, 'flag');
});

for (const [name, key, held] of [
  ['the middle button', undefined, 'middle'],
  ['Ctrl', 'Control', 'left'],
]) {
  test(`a drag with ${name} pans a large board, and makes no move`, async ({ page }) => {
    await openGame(page, '?size=100x100');
    const [x, y] = await spotOf(cell(page, 10, 20));
    await page.mouse.move(x, y);
    if (key) await page.keyboard.down(key);
    await page.mouse.down({ button: held });
    await page.mouse.move(x - 120, y - 60, { steps: 8 });
    await page.mouse.up({ button: held });
    await expect.poll(() => spotOf(cell(page, 10, 20))).toEqual([x - 120, y - 60]);
    expect(await movesMade(page)).toEqual([]);
  });
}

for (const [width, height] of [
  [360, 640],
  [390, 844],
  [844, 390],
]) {
  test.describe(`on a phone of ${width}x${height}`, () => {
    test.use({ viewport: { width, height }, isMobile: true });

    test('the map, Zoom out and Hint can be tapped again and again in one spot', async ({
      page,
    }) => {
      await openGame(page, '?size=30x16&seed=3');
      await cell(page, 8, 8).tap();
      for (let zoom = 0; zoom < 3; zoom++) await page.keyboard.press('+');
      for (const [control, taps] of [
        [page.getByTestId('minimap'), 1],
        [button(page, 'Zoom out'), 5],
        [button(page, 'Hint'), 4],
      ]) {
        const spot = await spotOf(control);
        for (let tap = 0; tap < taps; tap++) {
          await tapQuickly(page, spot);
          await pauseToThink(page);
          expect(await spotOf(control)).toEqual(spot);
        }
      }
      await expect(page.locator('[data-hint=safe], [data-hint=guess]').first()).toBeAttached();
      expect(await movesMade(page)).toEqual(['reveal 217']);
    });
  });
}

test('a finger that slides at 25 px a second plants no flag', async ({ page }) => {
  await page.clock.install();
  await openGame(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  const devtools = await page.context().newCDPSession(page);
  const [x, y] = await spotOf(cell(page, 5, 5));
  const start = Date.now() / 1000;
  const touch = (type, ms) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: type === 'touchEnd' ? [] : [{ x: x + ms * 0.025, y }],
      timestamp: start + ms / 1000,
    });
  await touch('touchStart', 0);
  for (let ms = 40; ms <= 800; ms += 40) {
    await page.clock.runFor(40);
    await touch('touchMove', ms);
  }
  await touch('touchEnd', 800);
  await page.clock.runFor(1000);
  expect(new Set(await shownCells(page))).toEqual(new Set(['covered']));
});

test('a quick run of keys at the pointer all count, wherever the focus was', async ({ page }) => {
  await withSettings(page, { keysAtPointer: true });
  await openGame(page, linkTo(drawn('.*.*.*.')));
  await button(page, 'Hint').focus();
  for (const column of [1, 3, 5]) {
    await page.mouse.move(...(await spotOf(cell(page, 1, column))));
    await page.keyboard.press(' ');
  }
  expect(await movesMade(page)).toEqual(['reveal 0', 'reveal 2', 'reveal 4']);
});

test('a sloppy double tap on Resume makes no move', async ({ page }) => {
  await openGame(page, '?b=0504&m=k01h');
  await cell(page, 2, 1).click();
  const [x, y] = await spotOf(cell(page, 1, 1));
  await button(page, 'Pause').click();
  await tapQuickly(page, [x + 30, y + 30], [x, y]);
  await expectCell(page, 1, 1, 'covered');
  expect(await movesMade(page)).toEqual(['reveal 5']);
});

test('a middle click chords, and pastes no selected text', async ({ page }) => {
  await openGame(page, '?b=0504&m=k01h');
  await page.evaluate(() => addEventListener('paste', () => (window.hasPasted = true), true));
  await onScreen(page, 'This layout is fixed').dblclick();
  await cell(page, 2, 1).click();
  await cell(page, 2, 1).click({ button: 'middle' });
  expect(await movesMade(page)).toEqual(['reveal 5', 'chord 5']);
  expect(await page.evaluate(() => window.hasPasted)).toBeUndefined();
});

test('with restart on loss, the second half of a losing double press digs nothing', async ({
  page,
}) => {
  await withSettings(page, {
    restartsOnLoss: true,
    opening: false,
    board: { width: 30, height: 16, mines: 470 },
  });
  await openGame(page);
  const opened = async () => (await shownCells(page)).filter((shown) => shown !== 'covered');
  const presses = [
    async (column) => {
      const spot = await spotOf(cell(page, 9, column));
      await clickQuickly(page, spot, spot);
    },
    async (column) => {
      await cell(page, 9, column).focus();
      for (let half = 0; half < 2; half++) await page.keyboard.press('Space');
    },
  ];
  for (const pressTwice of presses) {
    await cell(page, 1, 1).click();
    // Nearly every cell is a mine, so this ends at once.
    for (let column = 5; !(await hasRestarted()); column += 3) await pressTwice(column);
    await expectState(page, 'idle');
    expect(await opened()).toEqual([]);
    await pauseToThink(page);
  }

  async function hasRestarted() {
    return (await cell(page, 1, 1).getAttribute('data-cell')) === 'covered';
  }
});

test('a press that spans a rotation makes no move, and middle with left only chords', async ({
  page,
}) => {
  await openGame(page, link);
  await cell(page, 2, 3).hover();
  await page.mouse.down();
  await page.setViewportSize({ width: 700, height: 900 });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  await cell(page, 2, 3).hover();
  await page.mouse.up();
  await pauseToThink(page);
  for (const way of ['down', 'up'])
    for (const name of ['left', 'middle']) await page.mouse[way]({ button: name });
  await cell(page, 1, 1).click({ button: 'right' });
  await expect.poll(() => movesMade(page)).toEqual(['chord 7', 'flag 0']);
});

test('the face and a level key leave a way back to the game', async ({ page }) => {
  await openGame(page, link);
  await cell(page, 1, 2).click();
  for (const replace of [() => button(page, 'New game').click(), () => page.keyboard.press('2')]) {
    await replace();
    await expectState(page, 'idle');
    await button(page, 'Go back to it').click();
    await button(page, 'Resume').click();
    await expectCell(page, 1, 2, '1');
  }
});

test('a fixed cell size outranks a remembered zoom', async ({ page }) => {
  await openGame(page, '?size=60x40&mines=10');
  const side = async () => (await boxOf(page.getByRole('gridcell').first())).width;
  const usual = await side();
  await button(page, 'Zoom in').click();
  await expect.poll(side).toBeGreaterThan(usual);
  await page.evaluate(() => (localStorage['tuanzi.settings'] = '{"version":1,"cellSize":20}'));
  await page.reload();
  await expect.poll(side).toBe(20);
});

test('no key reaches the game while a dialog is still loading', async ({ page }) => {
  await openGame(page, link);
  await cell(page, 1, 2).click();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/immutable/**', (route) => held.then(() => route.continue()));
  for (const key of ['?', 'n']) await page.keyboard.press(key);
  release();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectState(page, 'playing');
});
