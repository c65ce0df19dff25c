// Seeded random input. STRESS_ACTIONS=5000 STRESS_SEED=any makes a long run of it.
import {
  button,
  chooseMode,
  clickQuickly,
  pauseToThink,
  tapQuickly,
  expect,
  expectState,
  openGame,
  shownCells,
  test,
} from './support/browser.ts';
import { recordsSoFar, storedRecords } from './support/stored.ts';
import { shownCells as cellsToShow } from '#lib/core/board.ts';
import { cellName } from '#lib/core/cell.ts';
import { seededRandom } from '#lib/core/random.ts';
import { parseRecord } from '#lib/formats/record-schema.ts';
import { isMove } from '#lib/record/record.ts';
import { replay } from '#lib/record/replay.ts';

const LINKS = [
  '?size=5x4&mines=3',
  '?size=6x6&mines=5&rules=tuanzi',
  '?size=7x5&mines=6&noguess=1',
  '?b=43&m=g88&inspect',
  '?size=6x5&mines=4&rules=tuanzi&noguess=1',
  '?size=6x5&mines=7&guesses=forgiven',
  '?size=6x5&mines=5&rules=tuanzi&guesses=strict',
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
  'Undo that move',
  'Undo',
  'Show odds',
  'Show why',
  'Flag',
  'Dig',
  'Next step',
  'Hide the coach',
];
const BUTTONS_NEAR_BOARD = ['Resume', 'Pause', 'New board', 'Zoom out', 'Fit to screen'];
const PAGES = ['history/', 'settings/', 'console/', 'daily/', 'learn/', 'train/', 'position/'];

test.use({ hasTouch: true });

function monkeyOn(page, random) {
  const pick = (list) => list[random(list.length)];
  const somewhere = async () => {
    const { x, y, width, height } = await page.locator('.board').boundingBox();
    return [x - 6 + random(width + 12), y - 2 + random(height + 4)];
  };
  const click = async () =>
    page.mouse.click(...(await somewhere()), { button: pick(['left', 'left', 'right', 'middle']) });
  const doubleClick = async () => page.mouse.dblclick(...(await somewhere()));
  const pauseAndChord = async () => {
    await pauseToThink(page);
    await page.mouse.move(...(await somewhere()));
    for (const way of ['down', 'up']) {
      for (const name of ['left', 'right']) await page.mouse[way]({ button: name });
    }
  };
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
  /** Presses a control up to three times in one spot, whatever has come to be there meanwhile. */
  const use = async () => {
    const name = pick([...BUTTONS, ...BUTTONS_NEAR_BOARD]);
    const [isTap, times] = [random(2), 1 + random(3)];
    const [control] = await button(page, name).all();
    const box = await control?.boundingBox();
    if (!box) return;
    const spot = [box.x + box.width / 2, box.y + box.height / 2];
    await pauseToThink(page);
    const presses = Array.from({ length: times }, () => spot);
    await (isTap ? tapQuickly(page, ...presses) : clickQuickly(page, ...presses));
    await pauseToThink(page);
  };
  const closeMenu = async () => {
    await button(page, 'Menu').click();
    await page.keyboard.press(pick(['ArrowDown', 'f', 'n']));
    const { x, y } = await page.locator('.board').boundingBox();
    await pick([tapQuickly, clickQuickly])(page, [x + 20, y + 20], [x + 20, y + 20]);
    await pauseToThink(page);
  };
  const changeMode = () =>
    chooseMode(
      page,
      pick(['Classic', 'Tuanzi rules', 'Ordinary', 'No-guess', 'Forgiven', 'Strict']),
    );
  const travel = async () => {
    const way = random(4);
    if (way === 0) await page.reload();
    else if (way === 1) await page.goto(`./${pick(LINKS)}`);
    else {
      await page
        .locator(`nav a[href$="${pick(PAGES)}"]`)
        .first()
        .dispatchEvent('click');
      await page.locator('main.page').waitFor();
      await page.goBack();
    }
    await page.locator('.play .board').waitFor();
  };
  const onBoard = [click, click, click, drag, tap, tap, press, press, press];
  // Each action comes with the most moves that it may make.
  const rare = [
    [travel, 0],
    [use, 0],
    [use, 0],
    [use, 0],
    [closeMenu, 0],
    [changeMode, 0],
    [doubleClick, 2],
    [doubleClick, 2],
    [pauseAndChord, 1],
  ];
  return () => {
    const usual = pick(onBoard);
    return random(5) === 0 ? pick(rare) : [usual, usual === drag ? 2 : 1];
  };
}

/** Every move in every game so far. A practice game starts with a copy of another's moves. */
async function loggedMoves(page, copies) {
  let count = 0;
  for (const { id, origin, log } of await recordsSoFar(page)) {
    const { length } = log.filter(isMove);
    if (origin.kind === 'practice' && !copies.has(id)) copies.set(id, length);
    count += length - (copies.get(id) ?? 0);
  }
  return count;
}

async function expectSoundAfter(page, count) {
  const actions = Number(process.env.STRESS_ACTIONS ?? count);
  test.setTimeout(60_000 + actions * 800);
  const nextAction = monkeyOn(page, seededRandom(process.env.STRESS_SEED ?? 'stress'));
  const endings = new Map();
  const copies = new Map();
  let [moves, allowed] = [0, 0];
  async function settleMoves(when) {
    const logged = await loggedMoves(page, copies);
    expect(logged - moves, `moves made by ${when}`).toBeLessThanOrEqual(allowed);
    [moves, allowed] = [logged, 0];
  }
  await openGame(page, LINKS[0]);
  for (let action = 0; action < actions; action++) {
    const [act, mostMoves] = nextAction();
    if (mostMoves === 0) await settleMoves(`before action ${action}`);
    await act();
    allowed += mostMoves;
    if (mostMoves === 0) await settleMoves(`${act.name}, action ${action}`);
    const [state, id] = await page.evaluate(() => [
      document.querySelector('main').dataset.state,
      JSON.parse(sessionStorage['tuanzi.tabGame']),
    ]);
    if (state !== 'won' && state !== 'lost') endings.delete(id);
    else endings.set(id, { outcome: state, cells: await shownCells(page) });
    if (endings.has(id) && action % 3 === 0) await button(page, 'New game').click();
  }

  await expect(page.getByRole('alert')).toHaveCount(0);
  await chooseMode(page, 'Classic');
  await button(page, 'New game').click();
  await expectState(page, 'idle');
  await page.goto('history/', { waitUntil: 'networkidle' });
  const records = (await storedRecords(page)).map(parseRecord);
  expect(endings.size).toBeGreaterThan(Math.min(3, actions / 100));
  expect(moves).toBeGreaterThan(actions / 10);
  for (const [id, ending] of endings) {
    const { board, rules, outcome } = replay(records.find((record) => record.id === id));
    expect({ outcome, cells: [...cellsToShow(board, rules)].map(cellName) }).toEqual(ending);
  }
}

const TITLE =
  'random input raises no error, never sticks, makes only aimed moves, and ends as its replay does';

test(TITLE, { tag: '@sample' }, ({ page }) => expectSoundAfter(page, 40));

test(`${TITLE}, at length`, ({ page }) => expectSoundAfter(page, 300));
