import {
  cell,
  centreOf,
  expect,
  expectCell,
  expectState,
  openGame,
  test,
  withSettings,
} from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';

// With the 1 in the middle open and the corner flagged, one chord wins.
const link = linkTo(drawn('*..', '...', '...'));
const face = (page) => page.locator('[data-mood]');

/** Steps such as `2,2 +left -left`: go to a cell, press, release. */
async function gesture(page, steps) {
  for (const step of steps.split(' ')) {
    const name = step.slice(1);
    const way = step[0] === '+' ? 'down' : 'up';
    if (step === 'away') await page.mouse.move(5, 700);
    else if (/^\d/.test(step)) {
      const { x, y } = await centreOf(page, ...step.split(','));
      await page.mouse.move(x, y);
    } else if (/^[A-Z]/.test(name)) await page.keyboard[way](name);
    else await page.mouse[way]({ button: name });
  }
}

const pixelsOf = (page) =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    return document.querySelector('canvas').toDataURL();
  });

const FLAG = '1,1 +right -right 2,2';
for (const [name, steps, clicks] of [
  ['left, then right; left up first', `${FLAG} +left +right -left -right`, 3],
  ['left, then right; right up first', `${FLAG} +left +right -right -left`, 3],
  ['right, then left; left up first', `${FLAG} +right +left -left -right`, 3],
  ['right, then left; right up first', `${FLAG} +right +left -right -left`, 3],
  ['left click', `${FLAG} +left -left`, 3],
  ['right click', `${FLAG} +right -right`, 3],
  ['middle click', `${FLAG} +middle -middle`, 3],
  ['Shift+left', `${FLAG} +Shift +left -left -Shift`, 3],
  ['1.5 click', '1,1 +right 2,2 +left -left -right', 3],
]) {
  const tag = /left up first|middle|1\.5/.test(name) ? '@sample' : [];
  test(`a chord wins by ${name}`, { tag }, async ({ page }) => {
    await withSettings(page, { livePanel: true });
    await openGame(page, link);
    await gesture(page, `2,2 +left -left ${steps}`);
    await expectState(page, 'won');
    await expect(page.getByTestId('result')).toContainText(`${Math.round(100 / clicks)}%`);
  });
}

test('the press follows the pointer, and the cell under the release opens @sample', async ({
  page,
}) => {
  await openGame(page, link);
  await gesture(page, '1,1 +left');
  await expect(face(page)).toHaveAttribute('data-mood', 'tense');
  const pressedOnMine = await pixelsOf(page);
  await gesture(page, '1,2');
  await expect.poll(() => pixelsOf(page)).not.toBe(pressedOnMine);
  await gesture(page, '-left');
  await expectCell(page, 1, 2, '1');
  await expectCell(page, 1, 1, 'covered');
});

for (const buttons of ['+left +right', '+right +left', '+right', '+middle']) {
  test(`the block around a number stays pushed in while ${buttons} is held`, async ({ page }) => {
    await openGame(page, link);
    await gesture(page, '2,2 +left -left +left');
    const pushedIn = await pixelsOf(page);
    await gesture(page, '-left');
    expect(await pixelsOf(page)).not.toBe(pushedIn);
    await gesture(page, buttons);
    expect(await pixelsOf(page)).toBe(pushedIn);
    await expect(face(page)).toHaveAttribute('data-mood', 'tense');
  });
}

test('a 1.5 click that overshoots onto the face starts no new game', async ({ page }) => {
  await openGame(page, link);
  const { x, y, width, height } = await face(page).boundingBox();
  await gesture(page, '2,2 +left -left 1,1 +right');
  await page.mouse.move(x + width / 2, y + height / 2);
  await gesture(page, '+left -left 2,2 +left -left -right');
  await expectState(page, 'won');
});

test('a flag goes down on the press, but not once left is down', async ({ page }) => {
  await openGame(page, link);
  await gesture(page, '1,1 +right');
  await expectCell(page, 1, 1, 'flag');
  await gesture(page, '-right 1,2 +left +right -right -left');
  await expectCell(page, 1, 2, 'covered');
});

for (const [name, interrupt] of [
  ['a release off the board', (page) => gesture(page, 'away -left')],
  ['a lost focus', (page) => page.evaluate(() => dispatchEvent(new Event('blur')))],
  ['pointercancel', (page) => cell(page, 1, 1).dispatchEvent('pointercancel')],
]) {
  test(`nothing opens or stays pushed in after ${name}`, async ({ page }) => {
    await openGame(page, link);
    const atRest = await pixelsOf(page);
    await gesture(page, '1,1 +left');
    await expect.poll(() => pixelsOf(page)).not.toBe(atRest);
    await interrupt(page);
    await expect.poll(() => pixelsOf(page)).toBe(atRest);
    await gesture(page, '-left');
    await expectState(page, 'idle');
  });
}

test('a ripple that is clicked through ends in the picture painted without motion', async ({
  page,
}) => {
  const play = async (language) => {
    await openGame(page, `?size=16x12&mines=8&seed=r&lang=${language}`);
    await gesture(page, '7,5 +left -left 12,1 +right -right 2,7 +left -left');
  };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await play('zh');
  await expectCell(page, 12, 16, '0');
  const still = await pixelsOf(page);
  await page.getByRole('button', { name: '新游戏' }).click();
  // Or the link would lead back to the game that it began.
  await page.evaluate(() => sessionStorage.removeItem('tuanzi.leftGame'));
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await play('en');
  await expect.poll(() => pixelsOf(page)).toBe(still);
});

test('Ctrl+click flags on a Mac', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }),
  );
  await openGame(page, link);
  await gesture(page, '1,1 +Control +left -Control -left');
  await expectCell(page, 1, 1, 'flag');
});

test('left-click chording can be switched off', async ({ page }) => {
  await withSettings(page, { leftChords: false });
  await openGame(page, link);
  await gesture(page, `2,2 +left -left ${FLAG} +left -left`);
  await expectCell(page, 3, 3, 'covered');
});
