import { writeFileSync } from 'node:fs';
import { reviewGame } from '#lib/coach/review.ts';
import { makeFragment, makeSharedFile } from '#lib/formats/share.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { expectAccessible } from './support/axe.ts';
import { button, expect, onScreen, shownCells, test } from './support/browser.ts';
import { tuanzi } from './support/command.ts';
import { drawn, linkTo, playGame } from './support/games.ts';
import { storeGames } from './support/histories.ts';
import { scriptedGame } from './support/scripted-player.ts';

const { record } = scriptedGame('a', 'looking', { deft: true });
const large = recordOf(
  playGame(drawn('.*'.padEnd(101, '.'), ...Array(99).fill('.'.repeat(101))), [
    ['reveal', 0],
    ['flag', 1],
  ]),
);

test('a review opens with the time split and one advice, and each part leads to its moments @sample', async ({
  page,
}) => {
  await page.goto(`replay/${await makeFragment('game', record)}`);
  await expect(page.getByTestId('advice')).toHaveText(
    /^Finding the next move took [\d.]+ s\. Faster players need [\d.]+\.$/,
  );
  await expect(page.locator('main')).not.toContainText(/\byour?\b/i);
  await expectAccessible(page);
  const [first, second] = reviewGame(record).stakes[0].moments;
  for (const moment of [first, second]) {
    await page.getByRole('button', { name: /^(Show me|Next moment)/ }).click();
    await expect(onScreen(page, `Move ${moment} of`)).toBeVisible();
    await expect(page.getByTestId('explanation')).toContainText(
      /This player waited|Finding the next move: 1\.\d\ss/,
    );
  }
  await page.getByRole('button', { name: /^Moving the pointer/ }).click();
  await expect(page.getByTestId('explanation')).toContainText(/Moving the pointer: 0\.\d\ss/);

  const [scrubber, graph] = await Promise.all(
    [page.getByRole('slider'), page.getByRole('img', { name: /^Moves a second/ })].map((one) =>
      one.boundingBox(),
    ),
  );
  expect([graph.x, graph.width]).toEqual([scrubber.x, scrubber.width]);
  await button(page, 'Show the pointer’s path').click();
  expect(await page.getByTestId('whole-path').locator('circle').count()).toBeGreaterThan(5);

  const cells = await shownCells(page);
  await button(page, 'Analyse this position').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Analyse a position');
  await expect.poll(() => shownCells(page)).toEqual(cells);
  await page.goBack();
  await page.getByTestId('time-split').waitFor();
  expect(await shownCells(page)).toEqual(cells);
});

test('a link to a wait opens on it and explains it, all on one screen', async ({ page }) => {
  const [{ index, wait }] = reviewGame(record).hesitations;
  await storeGames(page, [record]);
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(`replay/?id=${record.id}&at=${index}`);
  await expect(page.getByRole('heading', { name: 'The longest wait' })).toBeVisible();
  await expect(page.getByTestId('explanation')).toContainText(
    `You waited ${(wait / 1000).toFixed(1)} s here`,
  );
  await expect(page.locator('[data-hint]').first()).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(800);
  await button(page, 'Back to the advice').click();
  await expect(page.getByTestId('advice')).toContainText('Faster players need');
  await page.goto(`replay/?id=${record.id}&at=0`);
  await expect(onScreen(page, 'Move 0 of')).toBeVisible();
});

test('a large game is reviewed only when asked', async ({ page }) => {
  await page.goto(`replay/${await makeFragment('game', large)}`);
  await expect(onScreen(page, 'can take minutes to review')).toBeVisible();
  await button(page, 'Review it').click();
  await expect(page.getByTestId('time-split')).toContainText(/\d\.\d s/);
});

test('the command prints the same split, and refuses what it cannot review', async () => {
  const info = test.info();
  const save = async (name, game) => {
    const path = info.outputPath(name);
    writeFileSync(path, new Uint8Array(await (await makeSharedFile('game', game)).arrayBuffer()));
    return path;
  };
  const [file, largeFile] = [await save('a.tuanzi', record), await save('b.tuanzi', large)];
  const { stdout, status } = tuanzi(['review', '--json', file, largeFile, linkTo(drawn('.*.'))]);
  const [game, tooLarge, board] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(game).toMatchObject({
    timeMs: record.time,
    emptyClicks: 0,
    spent: reviewGame(record).split.spent,
    weakness: 'looking',
  });
  expect([tooLarge.error, board.error, status]).toEqual([
    expect.stringContaining('--force'),
    expect.stringContaining('no moves'),
    1,
  ]);
  expect(tuanzi(['review', largeFile, '--force', '--lang', 'zh']).stdout).toContain('没有指针轨迹');
});

test('exporting downloads none of the readers’ large libraries', async ({ page }) => {
  await storeGames(page, [record]);
  await page.goto(`replay/?id=${record.id}`);
  await page.getByTestId('advice').waitFor();
  const bodies = [];
  page.on('response', (response) => bodies.push(response.body()));
  await button(page, 'Export').click();
  await page.getByRole('dialog').waitFor();
  const { length } = Buffer.concat(await Promise.all(bodies));
  expect(length).toBeGreaterThan(0);
  expect(length).toBeLessThan(200_000);
});
