// Seeded random input. STRESS_ACTIONS=5000 STRESS_SEED=any makes a long run of it.
import { button, expect, expectState, openGame, shownCells, test } from './support/browser.ts';
import { storedRecords } from './support/stored.ts';
import { shownCells as cellsToShow } from '#lib/core/board.ts';
import { cellName } from '#lib/core/cell.ts';
import { seededRandom } from '#lib/core/random.ts';
import { parseRecord } from '#lib/formats/record-schema.ts';
import { replay } from '#lib/record/replay.ts';

const ACTIONS = Number(process.env.STRESS_ACTIONS ?? 300);
const LINKS = [
  '?size=5x4&mines=3',
  '?size=6x6&mines=5&rules=tuanzi',
  '?size=7x5&mines=6&noguess=1',
  '?b=43&m=g88&inspect',
  '?size=6x5&mines=4&rules=tuanzi&noguess=1',
];
const KEYS =
  'ArrowUp ArrowDown ArrowLeft ArrowRight Home End Space Enter f f p h h j a t n + - 0 Escape Control+z'.split(
    ' ',
  );
const BUTTONS = [
  'Hint',
  'Pause',
  'Resume',
  'Resume',
  'Try again from here',
  'Undo',
  'Show odds',
  'Show why',
  'Flag',
  'Dig',
  'No-guess',
  'Classic',
  'Tuanzi rules',
];
const PAGES = ['history/', 'stats/', 'settings/', 'console/', 'daily/', 'learn/', 'position/'];

test.use({ hasTouch: true });

function monkeyOn(page, random) {
  const pick = (list) => list[random(list.length)];
  const somewhere = async () => {
    const { x, y, width, height } = await page.locator('.board').boundingBox();
    return [x - 6 + random(width + 12), y - 2 + random(height + 4)];
  };
  const click = async () =>
    page.mouse.click(...(await somewhere()), { button: pick(['left', 'left', 'right', 'middle']) });
  const drag = async () => {
    const [first, second] = random(2) ? ['left', 'right'] : ['right', 'left'];
    for (const [way, name] of [
      ['down', first],
      ['down', second],
      ['up', pick([first, second])],
      ['up', first],
      ['up', second],
    ]) {
      await page.mouse.move(...(await somewhere()));
      await page.mouse[way]({ button: name });
    }
  };
  const tap = async () => page.touchscreen.tap(...(await somewhere()));
  const press = async () => {
    // Space and Enter on a link or another button would leave the page or open a dialog.
    await page.evaluate(
      () => document.activeElement.closest('.board') || document.activeElement.blur(),
    );
    await page.keyboard.press(pick(KEYS));
  };
  const use = () => button(page, pick(BUTTONS)).evaluateAll(([found]) => found?.click());
  const travel = async () => {
    const way = random(4);
    if (way === 0) await page.reload();
    else if (way === 1) await page.goto(`./${pick(LINKS)}`);
    else {
      await page.locator(`nav a[href$="${pick(PAGES)}"]`).dispatchEvent('click');
      await page.locator('main.page').waitFor();
      await page.goBack();
    }
    await page.locator('.play .board').waitFor();
  };
  return () =>
    (random(25) === 0
      ? travel
      : pick([click, click, click, drag, tap, tap, press, press, press, use]))();
}

test('random input raises no error, never sticks, and every finished game equals its replay', async ({
  page,
}) => {
  test.setTimeout(60_000 + ACTIONS * 400);
  const act = monkeyOn(page, seededRandom(process.env.STRESS_SEED ?? 'stress'));
  const endings = new Map();
  await openGame(page, LINKS[0]);
  for (let action = 0; action < ACTIONS; action++) {
    await act();
    const [state, id] = await page.evaluate(() => [
      document.querySelector('main').dataset.state,
      JSON.parse(sessionStorage['tuanzi.tabGame']),
    ]);
    if (state !== 'won' && state !== 'lost') endings.delete(id);
    else endings.set(id, { outcome: state, cells: await shownCells(page) });
    if (endings.has(id) && action % 3 === 0) await button(page, 'New game').click();
  }

  await expect(page.getByRole('alert')).toHaveCount(0);
  await button(page, 'Classic').click();
  await expectState(page, 'idle');
  await page.goto('history/', { waitUntil: 'networkidle' });
  const records = (await storedRecords(page)).map(parseRecord);
  expect(endings.size).toBeGreaterThan(3);
  for (const [id, ending] of endings) {
    const { board, rules, outcome } = replay(records.find((record) => record.id === id));
    expect({ outcome, cells: [...cellsToShow(board, rules)].map(cellName) }).toEqual(ending);
  }
});
