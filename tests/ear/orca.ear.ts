import type { Page } from '@playwright/test';
import { button, expect, withSettings } from '../support/browser.ts';
import {
  ANSWER,
  BOARD,
  CHALLENGE,
  FLAG_TASK,
  GAME,
  HINTS,
  LOSS,
  NEW_GAME,
  OPEN_TASK,
  POSITION,
  PROOF,
  RACE,
  RACE_WON,
  VERDICT,
} from '../support/phrases.ts';
import { cellByRisk } from '../support/puzzles.ts';
import { test, type Listener } from './listener.ts';

const ENTERING = [`${BOARD}.`, /table with \d+ rows \d+ columns/];
const ANY_CELL = /Row \d+, column \d+: [^|]+\./;
/** Orca names a button that takes the focus from a vanished one, or not, as its events fall. */
const perhaps = (control: string, words: string): RegExp =>
  new RegExp(
    `(?:(?:Step \\d of \\d panel. \\| )?${control} push button[^|]*\\| )?${words.replace(/[().]/g, '\\$&')}`,
  );

async function enter(ear: Listener, page: Page, query: string): Promise<void> {
  await ear.open(`./${query}`);
  await ear.focus(button(page, 'New game'));
  await ear.hears('Tab', ...ENTERING, 'Row 1, column 1: covered.');
}

async function walkToMine(ear: Listener): Promise<void> {
  await ear.hears('space', /Opened 14 cells\./);
  await ear.press('Down Down Right Right', (text) => text.includes('Row 3, column 3'));
}

test('a game is won, and the keys work after New board', async ({ ear, page }) => {
  await enter(ear, page, GAME);
  await ear.hears('Up', 'Edge of the board.');
  await ear.hears('Right', 'Row 1, column 2: covered.');
  await ear.hears('space', 'Opened 14 cells.');
  await ear.hears('j', 'Row 2, column 2: 1.');
  for (let time = 0; time < 3; time++)
    await ear.hears('a', /north-west empty;[^|]* south-east covered\./);
  await ear.hears('Down', 'Row 3, column 2: 2.');
  await ear.hears('Right', 'Row 3, column 3: covered.');
  await ear.hears('f', 'Flag placed, 2 mines left.');
  await ear.hears('p', perhaps('Resume', 'Paused.'));
  await ear.hears('Return', ...ENTERING, 'Row 3, column 3: flag.', 'Resumed.');
  await ear.hears('Down', 'Row 4, column 3: covered.');
  await ear.hears('space', 'Opened; it shows 1.');
  await ear.hears('space', /You won in [\d.]+ seconds\./);
  await ear.focus(button(page, 'New board'));
  await ear.hears('Return', ...ENTERING, 'Row 4, column 3: covered.', NEW_GAME);
  await ear.hears('Up', 'Row 3, column 3: covered.');
  await ear.hears('a', /north-west covered;[^|]* south-east covered\./);
  await ear.hears('t', '0 seconds, 3 mines left.');
  await ear.hears('h', 'There is a safe move.');
});

test('a hint is told step by step, and the key list does not repeat it', async ({ ear, page }) => {
  await enter(ear, page, GAME);
  await ear.hears('space', 'Opened 14 cells.');
  for (const hint of HINTS) await ear.hears('h', hint);
  await ear.hears('h', HINTS[3].replace('Step 2 of 2. ', ''));
  await ear.hears(
    'question',
    /Keyboard dialog Input Effect Arrows Move[^|]*1, 2, 3 Start Beginner, Intermediate or Expert\. Question mark List these keys\./,
    'Close push button.',
  );
  await ear.hears('Escape', ...ENTERING, 'Row 1, column 1: empty.', 'Resumed.');
  await ear.hears('j', 'Row 2, column 2: 1.');
  await ear.hears('Down', 'Row 3, column 2: 2 (E), look here.');
  await ear.hears('Down', /Row 4, column 2: covered\./);
});

test('a hint is told by its buttons', async ({ ear, page }) => {
  await enter(ear, page, GAME);
  await ear.hears('space', 'Opened 14 cells.');
  await ear.focus(button(page, 'Hint'));
  await ear.hears('Return', HINTS[0]);
  await ear.focus(button(page, 'Show where'));
  await ear.hears('Return', HINTS[1]);
  await ear.hears('Return', perhaps('Next step', HINTS[2]));
  await ear.hears('Return', HINTS[3]);
  await ear.focus(button(page, 'Hide the coach'));
  await ear.hears('Return', ...ENTERING, 'Row 1, column 1: empty.');
  await ear.hears('Right', 'Row 1, column 2: empty.');
});

test('a loss gives its verdict, and Show why the proof', async ({ ear, page }) => {
  await enter(ear, page, GAME);
  await walkToMine(ear);
  await ear.hears('space', LOSS, VERDICT);
  await ear.hears('Down', /Row 4, column 3: covered\./);
  await ear.focus(button(page, 'Show why'));
  await ear.hears('Return', perhaps('Next step', PROOF));
  await ear.hears('shift+Tab', 'Previous step push button.');
  await ear.hears('Return', perhaps('Show why', VERDICT));
  await ear.focus(page.getByRole('button', { name: /^Undo that move/ }));
  await ear.hears('Return', ...ENTERING, ANY_CELL, /Practice game[^|]*/);
  await ear.hears('Left', 'Row 4, column 2: covered.');
});

test('a loss is said before the game that replaces it', async ({ ear, page }) => {
  await withSettings(page, { restartsOnLoss: true });
  await enter(ear, page, '?size=9x9&mines=70');
  await ear.hears('space', /Opened[^|]*/);
  // Nearly every cell is a mine, so the walk soon meets one.
  let said = '';
  for (const keys of ['End', 'Down', 'Down', 'Down', 'Down', 'Down', 'Down', 'Down']) {
    await ear.press(keys);
    said = await ear.press('space');
    if (!said.startsWith('Opened')) break;
  }
  expect(said).toMatch(/^You lost: [^|]*column 9\. (\| )?New game: 9 rows, 9 columns, 70 mines\.$/);
});

test('the levels, the mode dialog and the header', async ({ ear, page }) => {
  await enter(ear, page, GAME);
  await ear.hears('3', ...ENTERING, ANY_CELL, 'New game: 16 rows, 30 columns, 99 mines.');
  await ear.hears('Right', 'Row 1, column 2: covered.');
  await ear.focus(page.getByRole('button', { name: /^Mode/ }));
  await ear.hears(
    'Return',
    'Mode dialog',
    'Rules panel.',
    'Classic.',
    'selected radio button',
    /[^|]+/,
  );
  await ear.hears('Tab', 'Guessing panel.', 'Ordinary.', 'selected radio button', /[^|]+/);
  await ear.hears('Escape', 'Mode: Classic push button.', 'opens dialog');
  await ear.focus(page.getByRole('link', { name: 'Play', exact: true }));
  await ear.hears('Tab', 'Train link.');
  const arrival = await ear.press('Return', (text) => text.includes('Tuanzi Minesweeper'));
  expect(arrival).toMatch(/Train · Tuanzi Minesweeper\./);
  await ear.focus(page.getByRole('link', { name: 'Start', exact: true }));
  const lesson = await ear.press('Return', (text) => text.includes(FLAG_TASK));
  expect(lesson).toMatch(/What a number means\..*Flag a cell/);
});

test('each step on a large board is said once', async ({ ear, page }) => {
  await enter(ear, page, '?size=100x100&mines=700&seed=1');
  await ear.hears('End', 'Row 1, column 100: covered.');
  const [, row] = /^Row (\d+), column 100: covered\.$/.exec(await ear.press('Next')) ?? [];
  for (const step of [1, 2])
    await ear.hears('Down', `Row ${Number(row) + step}, column 100: covered.`);
});

test('a lesson is done by keys and by what is heard', async ({ ear, page }) => {
  await withSettings(page, { lessonsDone: ['numbers'] });
  await ear.open('learn/?lesson=numbers');
  await ear.focus(button(page, 'Another position'));
  await ear.hears('Return', ...ENTERING, ANY_CELL, /\d+ mines? left\./, FLAG_TASK);
  await ear.hears('Tab', 'Another position push button.');
  await ear.hears('Tab', 'Show the answer push button.');
  const answer = await ear.press('Return');
  const mine = /so \w+ \(row (\d), column (\d)\)[^|]* mines?\.$/.exec(answer);
  expect(mine, answer).not.toBeNull();
  const [row, column] = (mine ?? []).slice(1).map(Number);
  await ear.hears('shift+Tab', 'Another position push button.');
  await ear.hears('shift+Tab', ...ENTERING, ANY_CELL);
  const walk = [...Array(row - 1).fill('Down'), ...Array(column - 1).fill('Right')];
  for (const key of walk) await ear.hears(key, ANY_CELL);
  for (let time = 0; time < 2; time++)
    await ear.hears('space', 'This one asks for a flag.', FLAG_TASK);
  await ear.hears('f', 'Right!', /The \d at [^|]* mines?\./, 'Lesson learnt.');
  await ear.hears('Tab', 'Another position push button.');
  await ear.hears('Tab', 'Next lesson link.');
  await ear.hears(
    'Return',
    ...ENTERING,
    ANY_CELL,
    'Lessons · Tuanzi Minesweeper.',
    /Flags show what is safe\. Once a number[^|]* in turn\./,
    /\d+ mines? left\./,
    OPEN_TASK,
  );
  await ear.hears('Down', ANY_CELL);
});

test('Train: a set of puzzles, a rush and a sprint', async ({ ear, page }) => {
  const TITLE = 'Train · Tuanzi Minesweeper.';
  const start = async (name: RegExp, ...words: (string | RegExp)[]): Promise<void> => {
    await ear.focus(page.getByRole('link', { name }));
    await ear.arrives(TITLE, ...words);
  };
  await ear.open('train/');
  await start(/^Puzzles/, ...ENTERING, ANY_CELL, /\d+ mines? left\./, OPEN_TASK);
  for (let number = 1; number <= 5; number++) {
    await button(page, 'Answer').press('Enter');
    await expect(button(page, 'Next')).toBeFocused();
    await ear.press('Shift_L');
    if (number < 5) await ear.hears('Return', ...ENTERING, ANY_CELL, /\d+ mines? left\.[^|]*/);
  }
  await ear.hears('Return', /0 of 5 right heading level 2[^|]*/);
  await ear.hears('Tab', 'Done link.');
  await ear.hears('Return', TITLE);

  await start(/^Rush/, 'Start push button.', /How many safe cells[^|]*/);
  await ear.hears('Return', ...ENTERING, ANY_CELL, /\d+ mines? left\./, OPEN_TASK);
  await ear.hears('t', /1\d\d seconds left, 0 solved, 0 missed\./);
  for (let misses = 1; misses <= 3; misses++) {
    await ear.focus(await cellByRisk(page, Math.max));
    const next = misses < 3 ? [...ENTERING, ANY_CELL, /[^|]*/] : [/You solved 0 puzzles\.[^|]*/];
    await ear.hears('space', /Not A [^|]*/, ...next);
  }

  await ear.open('train/');
  await start(/^Sprints/, 'Start push button.', /[^|]*A mine costs[^|]*/);
  await ear.hears('Return', ...ENTERING, ANY_CELL, /Sprint 1 of 5\. Clear[^|]*/, 'Go.');
  await ear.hears('t', /\d+ to go\. \d+ seconds?, \d+ mines? left\./);
});

test('Daily: the keys begin on the marked cell', async ({ ear, page }) => {
  await ear.open('daily/');
  await ear.focus(button(page, 'Play today’s board'));
  await ear.hears(
    'Return',
    ...ENTERING,
    /Row \d+, column \d+: covered, start here\./,
    'Tuanzi Minesweeper.',
  );
  await ear.hears('space', /Opened \d+ cells\./);
  await ear.hears('Right', ANY_CELL);
});

test('Analyse: a typed position is answered once, and a side opens', async ({ ear, page }) => {
  await ear.open('position/');
  await ear.focus(button(page, 'Type a position'));
  await ear.hears('Return', /Type a position dialog One row to a line[^|]*/, /Screenshot[^|]*/);
  await page.keyboard.insertText(POSITION);
  await ear.press('Tab', (text) => text.includes('Open push button'));
  await ear.hears('Return', /Analyse a position panel[^|]*/, ANSWER);
  await ear.focus(button(page, 'Open at the top'));
  await ear.hears('Return', 'pressed', 'Press if the board ends here', ANSWER);
});

test('a race: who challenges, the lead, the end and the answer', async ({ ear, page }) => {
  expect(await ear.open(`./${RACE}`)).toMatch(CHALLENGE);
  await ear.focus(button(page, 'New game'));
  await ear.hears(
    'Tab',
    `${BOARD}.`,
    /table with 1 row 5 columns/,
    /Row 1, column 3: covered, start here\./,
  );
  await ear.hears('space', 'Opened; it shows 2.');
  await ear.hears('g', /[\d.]+ s ahead/);
  await ear.hears('Home', ANY_CELL);
  await ear.hears('space', 'Opened; it shows 1.');
  await ear.hears('End', ANY_CELL);
  await ear.hears('space', RACE_WON);
  await ear.focus(button(page, 'Send it back'));
  await ear.hears('Return', 'Copied. Paste it to a friend.');
  await ear.hears('Tab', 'More push button.', 'opens dialog');
  await ear.hears('Return', 'Share dialog', 'Copy challenge link push button.');
});

test('in Chinese, a move and a hint', async ({ ear, page }) => {
  await ear.open(`./${GAME}&lang=zh`);
  await ear.focus(button(page, '新游戏'));
  await ear.hears('Tab', /雷区。用方向键移动[^|]*/, ENTERING[1], /第 1 行第 1 列：未翻开\.?/);
  await ear.hears('space', '翻开了 14 格。');
  await ear.hears('h', '有安全的格子可以翻。');
});
