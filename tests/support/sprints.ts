// Plays a sprint from what the page shows, by logic alone.
import { COVERED } from '#lib/core/cell.ts';
import { oddsOf } from '#lib/solver/odds.ts';
import { spotOf } from './browser.ts';

export const sprintIs = (page, phase) => page.locator(`[data-sprint=${phase}]`);

/** The covered cells that are certain to be safe, or with a `chance` of 1 mines. Lit ones, if any are. */
export async function certainCells(page, spec, chance = 0) {
  const shown = await page
    .getByRole('gridcell')
    .evaluateAll((cells) =>
      cells.map((cell) => [cell.dataset.cell, /(, lit|在亮区)$/.test(cell.ariaLabel)]),
    );
  const cells = Uint8Array.from(shown, ([name]) => (/^\d$/.test(name) ? Number(name) : COVERED));
  const { chances } = oddsOf({ ...spec, cells });
  const isAnywhere = chance === 1 || shown.every(([, isLit]) => !isLit);
  return shown.flatMap(([name, isLit], cell) =>
    name === 'covered' && chances[cell] === chance && (isLit || isAnywhere) ? cell : [],
  );
}

export async function press(page, cell, isTouch = false) {
  const spot = await spotOf(page.getByRole('gridcell').nth(cell));
  await (isTouch ? page.touchscreen.tap(...spot) : page.mouse.click(...spot));
}

/** It digs with the key, which is quicker than pointing. */
export async function clearSprint(page, spec) {
  await sprintIs(page, 'running').waitFor();
  while (await sprintIs(page, 'running').count()) {
    const safe = await certainCells(page, spec);
    await page.getByRole('gridcell').evaluateAll(async (cells, chosen) => {
      for (const cell of chosen.map((index) => cells[index])) {
        if (cell.dataset.cell !== 'covered') continue;
        cell.focus();
        cell.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
        await new Promise((done) => setTimeout(done));
      }
    }, safe);
  }
}
