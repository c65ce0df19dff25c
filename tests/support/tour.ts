// A short pass over Train, Daily, Analyse and a race. It asks only for what WebKit's driver can do,
// so Firefox and WebKit take the same one.
import { COVERED, MINE } from '#lib/core/cell.ts';
import { makeRaceLink } from '#lib/formats/race-link.ts';
import { raceAgainst } from '#lib/formats/share.ts';
import { DOUBLE_PRESS_MS } from '#lib/machine/aim.ts';
import { recordLayout } from '#lib/record/replay.ts';
import { oddsOf } from '#lib/solver/odds.ts';
import { expect } from './browser.ts';
import { wonGame } from './races.ts';

export const driverOf = (page) => ({
  goto: (url) => page.goto(url),
  find: (selector) => page.locator(selector).first().waitFor({ state: 'attached' }),
  click: (selector) => page.locator(selector).first().click(),
  evaluate: (work, given) => page.evaluate(work, given),
});

export async function takeTour({ goto, find, click, evaluate }, url) {
  const textOf = (selector) =>
    evaluate((wanted) => document.querySelector(wanted)?.textContent ?? '', selector);
  const shownCells = () =>
    evaluate(() => [...document.querySelectorAll('[role=gridcell]')].map((at) => at.dataset.cell));
  const cellAt = (index, width) =>
    `[role=gridcell][aria-rowindex="${Math.floor(index / width) + 1}"][aria-colindex="${(index % width) + 1}"]`;
  const think = () => new Promise((resolve) => setTimeout(resolve, DOUBLE_PRESS_MS + 50));

  async function visit(path) {
    await goto(url + path);
    await find('#svelte-announcer');
  }

  async function expectToFit() {
    expect(await evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  }

  await visit('train/?theme=1-2');
  await find('[data-puzzle=asking] [role=gridcell]');
  const rating = Number(await textOf('[data-testid=rating]'));
  while (await textOf('[data-puzzle=asking]')) {
    const shown = await shownCells();
    const width = Number(await evaluate(() => document.querySelector('[role=grid]').ariaColCount));
    const flags = shown.filter((name) => name === 'flag').length;
    const { chances } = oddsOf({
      width,
      height: shown.length / width,
      mines: Number(await textOf('[data-testid=mines-left]')) + flags,
      cells: Uint8Array.from(shown, (name) => (/^\d$/.test(name) ? Number(name) : COVERED)),
    });
    await think();
    const safe = shown.findIndex((name, at) => name === 'covered' && chances[at] === 0);
    await click(cellAt(safe, width));
  }
  await find('[data-puzzle=right]');
  expect(Number(await textOf('[data-testid=rating]'))).toBeGreaterThan(rating);
  await expectToFit();

  await visit('train/?mode=sprint&focus=looking&size=16x16');
  await click('.buttons button.primary');
  await find('[data-sprint=running] [data-cell="1"]');
  const countLines = () => {
    const words = document.createRange();
    words.selectNodeContents(document.querySelector('[data-testid=left]'));
    return words.getClientRects().length;
  };
  expect(await evaluate(countLines)).toBe(1);
  await expectToFit();

  await visit('daily/');
  await find('button.primary:enabled');
  await expectToFit();
  await click('button.primary:enabled');
  await find('[data-start]');
  await think();
  await click('[data-start]');
  await find('main[data-state=playing]');

  await visit('position/');
  await click('main section > button.quiet');
  await find('[data-hint]');
  await expect.poll(() => textOf('[data-testid=explanation]')).toContain('is safe');
  expect(await shownCells()).toHaveLength(81);
  await expectToFit();

  const race = raceAgainst(wonGame({ width: 6, height: 5, mines: 5 }, 'race'));
  const run = { ...race.run, time: 200_000, pace: race.run.pace.map((_, at) => (at + 1) * 10_000) };
  await visit(makeRaceLink({ ...race, run }));
  await find('[data-race=running]');
  await think();
  for (const [index, under] of recordLayout(race).entries())
    if (under !== MINE && (await shownCells())[index] === 'covered')
      await click(cellAt(index, race.width));
  await find('[data-race=won]');
  await expect.poll(() => textOf('[data-testid=score]')).toBe('You lead 1–0');
  await expectToFit();
}
