// Seeded random use of every page beside the game. STRESS_ACTIONS and STRESS_SEED work here too.
import { expect, onScreen, test } from './support/browser.ts';
import { storeGames } from './support/histories.ts';
import { scriptedGame } from './support/scripted-player.ts';
import { inDatabase, storedRecords } from './support/stored.ts';
import { seededRandom } from '#lib/core/random.ts';
import { parseRecord } from '#lib/formats/record-schema.ts';
import { parseTraining } from '#lib/training/log.ts';
import { shellText } from '#lib/text/shell.ts';

const ACTIONS = Number(process.env.STRESS_ACTIONS ?? 300) / 20;
const PLACES = {
  puzzles: [
    'train/',
    'train/?mode=rated',
    'train/?mode=practise',
    'train/?mode=rush',
    'train/?theme=guessing',
  ],
  'the course and the daily board': ['learn/', 'learn/?lesson=1-2', 'daily/', 'help/'],
  'analysis and replays': ['position/', 'replay/?id=game-0', 'replay/?id=game-1', 'files/'],
  progress: ['stats/', 'history/', 'settings/', 'console/'],
};
const KEYS = 'ArrowUp ArrowDown ArrowLeft ArrowRight 1 2 f h Backspace Escape Control+z'.split(' ');
/** These two would lose the games that the test counts, or the words that it reads. */
const SPARED = /delete|language|中文/i;

/** Where the cells and the controls in sight are. */
const spotsOn = (page) =>
  page.locator('main').evaluate((main, spared) => {
    const within = document.querySelector('dialog[open]') ?? main;
    const spotsOf = (selector) =>
      [...within.querySelectorAll(selector)]
        .filter((part) => !new RegExp(spared, 'i').test(part.ariaLabel ?? part.textContent))
        .map((part) => part.getBoundingClientRect())
        .filter(({ width, top, bottom }) => width > 0 && top >= 0 && bottom <= innerHeight)
        .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
    return {
      cells: spotsOf('[role=gridcell]'),
      controls: spotsOf('button, summary, input, a[href]:not([href^=http])'),
    };
  }, SPARED.source);

for (const [name, paths] of Object.entries(PLACES)) {
  test(`random use of ${name} raises no error and damages nothing stored`, async ({ page }) => {
    test.setTimeout(60_000 + paths.length * ACTIONS * 800);
    const random = seededRandom(`${process.env.STRESS_SEED ?? 'stress'} ${name}`);
    const pick = (list) => list[random(list.length)];
    const games = ['game-0', 'game-1'].map((seed) => scriptedGame(seed).record);
    await storeGames(page, games);

    let presses = 0;
    for (const path of paths) {
      await page.goto(path, { waitUntil: 'networkidle' });
      for (let action = 0; action < ACTIONS; action++) {
        const { cells, controls } = await spotsOn(page);
        const way = random(20);
        const spot = pick(way < 9 && cells.length > 0 ? cells : [...controls, [0, 0]]);
        if (way < 15) {
          const button = way < 2 ? 'right' : 'left';
          await page.mouse.click(...spot, { button, clickCount: way === 14 ? 2 : 1 });
          presses++;
        } else if (way < 19) await page.keyboard.press(pick(KEYS));
        else await page.reload();
        await page.waitForTimeout(random(120));
        // What was pressed may lead to another page, which gets its own turn.
        if (!page.url().includes(path.split('?')[0]) && random(3) === 0) await page.goto(path);
        await expect(onScreen(page, shellText.en.solverFailed)).toHaveCount(0);
      }
      await expect(page.locator('main')).toBeVisible();
    }

    expect(presses).toBeGreaterThan(ACTIONS);
    const records = (await storedRecords(page)).map(parseRecord);
    expect(records).toEqual(expect.arrayContaining(games.map(parseRecord)));
    expect(await inDatabase(page, 'setAside', 'count')).toBe(0);
    const training = await inDatabase(page, 'training', 'getAll');
    expect(parseTraining(training)).toHaveLength(training.length);
  });
}
