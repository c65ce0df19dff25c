import { expectAccessible } from './support/axe.ts';
import {
  button,
  cell,
  expect,
  expectCell,
  pauseToThink,
  test,
  withSettings,
} from './support/browser.ts';
import { jsonLines, tuanzi } from './support/command.ts';
import { drawn, linkTo, playGame } from './support/games.ts';
import { REPLAYS } from './support/replay-files.ts';
import { zipOf } from './support/shared-forms.ts';
import { makeFragment } from '#lib/formats/share.ts';
import { recordOf } from '#lib/machine/game-context.ts';

const LETTERS = { r: 'reveal', f: 'flag', c: 'chord' };
const BOARD = drawn('...', '.*.');
const WASTEFUL = 'r1 r0 r0 r0 f4 r2 r3 r5';
const HUGE = drawn('.*'.padEnd(101, '.'), ...Array(99).fill('.'.repeat(101)));

function fragmentOf(board, moves) {
  const list = moves.split(' ').map((move) => [LETTERS[move[0]], Number(move.slice(1))]);
  return makeFragment('game', recordOf(playGame(board, list)));
}

async function openPanel(page, board, moves, name = 'Where the clicks went') {
  await page.goto(`replay/${await fragmentOf(board, moves)}`);
  await page.getByRole('button', { name: /^(Clicks|点击)$/ }).click();
  return page.getByRole('region', { name });
}

async function press(page, name) {
  await pauseToThink(page);
  await page.getByRole('button', { name }).click();
}

test('the panel compares clicks, marks the waste and shows a cheaper way @sample', async ({
  page,
}) => {
  const panel = await openPanel(page, BOARD, WASTEFUL);
  await expect(panel.locator('tbody td')).toHaveText([...'5111012083']);
  await expect(panel).toContainText('upper bound');
  await expect(panel).toContainText('knows where the mines are');

  await press(page, 'Wasted clicks 2');
  await expect(cell(page, 1, 1)).toHaveAttribute('data-letter', '×2');
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/2 clicks did nothing/);
  await press(page, 'Flags that no chord used 1');
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/1 flag that no chord used/);
  await expect(page.locator('[data-hint]')).toHaveCount(1);

  await press(page, '5 clicks too many');
  await expect(panel).toContainText(/Instead, flag\s+A\s.*then chord the 1 at\s+B/);
  await expectCell(page, 1, 3, 'covered');
  await expect(cell(page, 1, 2)).toHaveAttribute('data-letter', 'B');
  await expect(cell(page, 2, 2)).toHaveAttribute('data-hint', 'mine');
  await expectAccessible(page);

  await press(page, 'Next move');
  await expect(panel).not.toContainText('Instead');
  await expect(page.locator('[data-hint=mine]')).toHaveCount(0);
});

test('the path plays as a replay that clears the board', async ({ page }) => {
  await openPanel(page, BOARD, WASTEFUL);
  await press(page, 'Watch the path');
  const dialog = page.getByRole('dialog', { name: 'Fewest found: 3 clicks' });
  await expect(dialog.locator('[data-cell=covered]')).toHaveCount(6);
  await pauseToThink(page);
  await button(dialog, 'Play back').click();
  await expect(dialog).toContainText('3 of 3: chord');
  await expect(dialog.locator('[data-cell="1"]')).toHaveCount(5);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Watch the path')).toBeFocused();
});

test('a lost game says what is compared, in Chinese too', async ({ page }) => {
  await withSettings(page, { language: 'zh' });
  const panel = await openPanel(page, BOARD, 'r0 r1 r4', '点击花在哪里');
  await expect(panel).toContainText('只需翻开本局翻开的 2 格');
  await expect(panel).toContainText('导致失败的那次点击不计在内');
  await expect(panel.getByRole('row', { name: '合计' }).getByRole('cell')).toHaveText(['2', '2']);
});

test('a board past the limit is refused, on the page and by the command', async ({ page }) => {
  await expect(await openPanel(page, HUGE, 'r0')).toContainText('the limit is 10,000 cells');
  const refused = tuanzi(['clicks', linkTo(HUGE), linkTo(BOARD), '--json']);
  expect(refused.status).toBe(1);
  expect(jsonLines(refused)).toMatchObject([
    { error: expect.stringContaining('101×100 board is too large') },
    { fewest: 3 },
  ]);
});

test('the command takes links, replays and collections @sample', async () => {
  const path = [
    { type: 'reveal', cell: 1 },
    { type: 'flag', cell: 4 },
    { type: 'chord', cell: 1 },
  ];
  const [link, game] = [linkTo(BOARD), `https://example.org/${await fragmentOf(BOARD, 'r0 r4')}`];
  expect(jsonLines(tuanzi(['clicks', link, game, '--json']))).toEqual([
    { file: link, bv3: 5, fewest: 3, path },
    {
      file: game,
      bv3: 5,
      fewest: 3,
      path,
      game: expect.objectContaining({ clicks: 1, fewest: 1, wholeBoard: false }),
    },
  ]);
  const words = tuanzi(['clicks', link, '--path']).stdout;
  expect(words).toContain('Fewest found: 3 · Left 1 · Right 1 · Chords 1');
  expect(words).toContain('open (1, 2)\n  flag (2, 2)\n  chord (1, 2)');

  const zip = zipOf({ 'a\u001b[2J.avf': REPLAYS['game.avf'], 'b.rmv': REPLAYS['v2.rmv'] });
  const { stdout, status } = tuanzi(['clicks', '-'], zip);
  expect(status).toBe(0);
  expect(stdout.match(/^Played: /gm)).toHaveLength(2);
  expect(stdout).not.toContain('\u001b');
});

test('the command refuses a position, and wants something to read', () => {
  const position = tuanzi(['clicks', '-'], '3x2x1\n1HH\nHHH\n');
  expect(position.stderr).toContain('does not say where every mine is');
  expect(position.status).toBe(1);
  expect(tuanzi(['clicks']).status).toBe(2);
});
