import { spawnSync } from 'node:child_process';
import {
  cell,
  expect,
  expectCell,
  expectState,
  openGame,
  openMenu,
  test,
} from './support/browser.ts';
import { COMMAND, tuanzi } from './support/command.ts';
import { drawn, linkTo } from './support/games.ts';

const link = linkTo(drawn('*....', '.....', '....*'));
const play = (input, ...args) => tuanzi(['console', '--board', link, ...args], input);

test('the Console page drives the current game to a win @sample', async ({ page }) => {
  await openGame(page, link);
  await cell(page, 2, 2).click();
  await openMenu(page, 'Console');
  for (const line of ['f 1 1', 'c 2 2']) {
    await page.getByLabel('Command').fill(line);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('log')).toContainText('You win!');
  await page.getByLabel('Command').fill('0');
  await page.keyboard.press('Enter');
  await expectCell(page, 3, 5, 'flag');
  await expectState(page, 'won');
});

async function type(page, line) {
  await page.getByLabel('Command').fill(line);
  await page.keyboard.press('Enter');
  await expect(page.locator('.typed').last()).toHaveText(`> ${line}`);
}

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1280, height: 800 },
]) {
  test(`a 100x100 board shows the last move and its headings at ${viewport.width} px`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.goto('console/?size=100x100&seed=1');
    await type(page, 'f 70 60');
    const log = page.getByRole('log');
    await expect(log.locator('span', { hasText: 'F' })).toBeInViewport({ ratio: 1 });
    await expect(log.locator('.cells', { hasText: /59 +60 +61/ })).toBeInViewport({ ratio: 0.9 });
    await expect(log.getByText('Part of 100 rows by 100 columns').last()).toBeInViewport();
    await expect(page.getByLabel('Command')).toBeInViewport({ ratio: 1 });
    expect(await log.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await type(page, 'v 100 100');
    await expect(log.locator('.cells').last()).toHaveText(/^100 /);
  });
}

test('the Console page says once that the game is paused, and only while it is', async ({
  page,
}) => {
  const notes = page.getByRole('log').getByText('The game is paused');
  await openGame(page, link);
  await cell(page, 2, 2).click();
  await page.reload();
  await page.getByTestId('resume').waitFor();
  await openMenu(page, 'Console');
  await expect(notes).toHaveCount(1);
  for (const [line, count] of [
    ['1 2', 1],
    ['help', 1],
    ['p', 0],
    ['pause', 1],
  ]) {
    await type(page, line);
    await expect(notes).toHaveCount(count);
  }
});

test.describe('in a terminal', () => {
  test('the menu plays and exits, and columns stay aligned past 9 @sample', () => {
    const { status, stdout } = tuanzi(['console'], '5 5\n1\nf 10 10\nquit\n');
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Tuanzi Minesweeper\n1 {2}Play\n0 {2}Exit\nType 1 to play/);
    expect(stdout).toContain('     1  2  3  4  5  6  7  8  9 10\n 1   .  .');
    expect(stdout).toContain('10   .  .  .  .  .  .  .  .  .  F');
  });

  test('a win shows the mines and the menu, however the moves were typed @sample', () => {
    const clean = play('2 2\nf 1 1\nc 2 2\n').stdout;
    expect(clean).toMatch(/You win!\n.*\n1 {2}\* 1 0 0 0\n[^]*1 {2}Play/);
    for (const input of [
      'Ｒ　２，２\r\nF1, 1\r\n  C  2   2  ',
      '\ufeff2,2\nflag 1、1\nchord 2 2\n',
    ]) {
      expect(play(input).stdout).toBe(clean);
    }
  });

  test('no move counts after a loss, and Chinese has its own words', () => {
    const { stdout, status } = play('0 0\n1 2\n', '--origin', '0', '--lang', 'zh');
    expect(stdout).toMatch(/很遗憾，你被炸死了[^]*请输入 1 开始游戏，或输入 0 退出。\n$/);
    expect(status).toBe(0);
  });

  test('one safe cell over and over does not win', () => {
    const { stdout } = play('2 2\n'.repeat(20));
    expect(stdout.match(/already open/g)).toHaveLength(19);
    expect(stdout).not.toContain('You win!');
  });

  test('bad input gets one line, and changes nothing @sample', () => {
    const bad = ['x', 'r 1', '1 2 3', 'r 1.5 2', '', 'new 1 1', '4 1', '0 1', '-1 1'];
    const answers = play(`${bad.join('\n')}\n`).stdout.slice(play('').stdout.length);
    expect(answers.trim().split('\n')).toEqual([
      ...Array(6).fill(expect.stringContaining('Type one of: r ROW COL, f ROW COL')),
      ...Array(3).fill(expect.stringContaining('rows go from 1 to 3, and columns from 1 to 5')),
    ]);
  });

  test('a paused game shows no board and takes no move', () => {
    const { stdout } = play('2 2\np\n1 1\np\n');
    expect(stdout).toMatch(/(The game is paused.*\n){2}.*\n1 {2}\. \./);
  });

  test('a board that cannot be is refused with its limit', () => {
    const refused = tuanzi(['console', '--size', '3x3', '--mines', '9']);
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('at most 8') });
  });

  test('a new game that must have fewer mines says so', () => {
    const { stderr } = tuanzi(['console', '--board', linkTo(drawn('**', '**'))], 'new\n');
    expect(stderr).toContain('This board has 3 mines, not 4');
  });

  test('a large board fits the terminal, and a pipe gets all of it', () => {
    const sized = 'data:text/javascript,Object.assign(process.stdout,{columns:80,rows:24})';
    const args = ['console', '--size', '100x100'];
    const { stdout } = spawnSync(process.execPath, ['--import', sized, COMMAND, ...args], {
      input: 'v 100 100\n',
    });
    const lines = String(stdout).split('\n');
    expect(lines.length / 2).toBeLessThanOrEqual(24);
    expect(Math.max(...lines.map(({ length }) => length))).toBe(80);
    expect(tuanzi(args).stdout.match(/ \./g)).toHaveLength(10_000);
  });

  test('colour needs a terminal, and no NO_COLOR', () => {
    const asTerminal = ['--import', 'data:text/javascript,process.stdout.isTTY=true'];
    const onTerminal = (env) =>
      String(
        spawnSync(process.execPath, [...asTerminal, COMMAND, 'console'], { input: '1\n', env })
          .stdout,
      );
    expect(onTerminal({})).toContain('\x1b[');
    expect(onTerminal({ NO_COLOR: '1' })).not.toContain('\x1b[');
    expect(play('2 2\n').stdout).not.toContain('\x1b[');
  });
});
