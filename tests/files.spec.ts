import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expectAccessible } from './support/axe.ts';
import {
  button,
  cell,
  downloaded,
  expect,
  expectCell,
  onScreen,
  openGame,
  openMenu,
  pauseToThink,
  test,
} from './support/browser.ts';
import { jsonLines, tuanzi } from './support/command.ts';
import { drop } from './support/drop.ts';
import { BOARDS, rawvfText, REPLAYS, RESULT } from './support/replay-files.ts';
import { ARCHIVES, zipOf } from './support/shared-forms.ts';
import { storedRecords } from './support/stored.ts';
import { openFile } from '#lib/importer/open-file.ts';
import { summarise } from '#lib/record/summary.ts';

const NAME = '=1+1 <img src=x>';
const upload = (name, content) => ({ name, mimeType: '', buffer: Buffer.from(content) });

test('a batch is imported file by file, and a game is reviewed and exported @sample', async ({
  page,
}) => {
  await page.goto('files/', { waitUntil: 'networkidle' });
  await page
    .getByLabel('Choose files')
    .setInputFiles([
      upload('我的 录像.AVF', REPLAYS['game.avf']),
      upload('cut.rmv', REPLAYS['v2.rmv'].subarray(0, 50)),
      upload('again.rmv', REPLAYS['v1.rmv']),
      upload('named.txt', rawvfText(NAME)),
      upload('board.mbf', BOARDS['board.mbf']),
    ]);
  const receipts = page.getByTestId('receipts');
  await expect(receipts).toContainText('Read 5 of 5 files, 1 refused');
  for (const text of [
    'cut.rmv: It is cut off',
    'Skipped: it is already',
    'board.mbf: A board to play',
  ]) {
    await expect(receipts).toContainText(text);
  }
  await expectAccessible(page);

  await openMenu(page, 'History');
  await expect(page.locator('tbody tr')).toHaveText([/Imported/, /Imported/]);
  await expect(onScreen(page, 'Best times')).toBeHidden();
  await button(page, 'Filter').click();
  await page.getByLabel('Player').selectOption(NAME);
  await expect(page.locator('tbody tr')).toContainText([NAME]);
  await button(page, 'Import and export').click();
  expect(String(await downloaded(page, 'Export CSV'))).toContain(`,'${NAME},Imported\r\n`);
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByRole('button', { name: /^Safe \d/ })).toBeEnabled();
  await button(page, 'Export').click();
  await expect(page.getByRole('dialog')).toContainText('Ranking sites');
  const { record } = openFile('out.evf', await downloaded(page, 'EVF replay'), 0);
  expect(summarise(record)).toMatchObject({ ...RESULT, player: NAME });
  expect(String(await downloaded(page, 'The original file'))).toBe(rawvfText(NAME));
});

test('a file dropped on any page opens where it belongs, and a bad one stores nothing', async ({
  page,
}) => {
  await openGame(page, '?lang=zh');
  await drop(page, 'photo.png', Buffer.from('not a replay'));
  await expect(page.getByRole('alert')).toContainText('photo.png: 这不是已知格式');
  expect(await storedRecords(page)).toEqual([]);
  await drop(page, 'game.avf', REPLAYS['game.avf']);
  await expect(onScreen(page, '文件记载为 8.99 秒，回放结果为 2.15 秒')).toBeVisible();
  await drop(page, 'board.mbf', BOARDS['board.mbf']);
  await expectCell(page, 1, 7, 'covered');
  await cell(page, 1, 7).click();
  await expectCell(page, 1, 7, 'exploded');
});

test('a dropped zip gets a receipt for each file in it', async ({ page }) => {
  await openGame(page);
  const zip = zipOf({
    'a.avf': REPLAYS['game.avf'],
    'set.evfs': ARCHIVES['games.evfs'],
    'cut.txt': Buffer.from('?b=43&m=g8'),
    'old.mvr': Uint8Array.of(1, 9, 30, 16, 7, 7, 99),
  });
  await drop(page, 'all.zip', zip);
  const receipts = page.getByTestId('receipts');
  await expect(receipts).toContainText('Read 5 of 5 files, 1 refused');
  await expect(receipts).toContainText('all.zip/old.mvr: Its format is unknown');
  await expect(receipts).toContainText('all.zip/set.evfs/b.evf: Skipped');
  await expect(receipts).toContainText('all.zip/cut.txt: A board to play. The link may be cut off');
  await expect(receipts.locator('b')).toHaveText([/old/, /cut/, /a\.avf/, /a\.evf/, /b\.evf/]);
  expect(await storedRecords(page)).toHaveLength(1);
  await expect(page).toHaveURL(/history\/$/);
  await expect(page.locator('tbody tr')).toHaveCount(1);
});

test('a pasted position shows odds and proofs, and can be edited', async ({ page }) => {
  await page.goto('files/', { waitUntil: 'networkidle' });
  await page.getByLabel('Or paste').fill(String(Buffer.from(BOARDS['position.mine'])));
  await button(page, 'Open').click();
  await expect(cell(page, 1, 4)).toHaveAttribute('data-odds', '33');
  await cell(page, 2, 3).click();
  await expect(page.getByTestId('explanation')).toContainText('is a mine');
  await button(page, 'Edit').click();
  await pauseToThink(page);
  await button(page, '1').click();
  await cell(page, 1, 3).click();
  await expect(cell(page, 1, 4)).toHaveAttribute('data-odds', '0');
  await button(page, '8').click();
  await cell(page, 1, 3).click();
  await expect(page.getByTestId('explanation')).toContainText('impossible');
  await button(page, 'New').click();
  await pauseToThink(page);
  await button(page, 'Type a position').click();
  await pauseToThink(page);
  await page.getByRole('textbox').fill('https://example.test/?b=52&m=g0');
  await button(page, 'Open').click();
  await expect(page.getByRole('gridcell')).toHaveCount(10);
});

test('tuanzi convert keeps the result, and overwrites only when told to', () => {
  const { outputDir } = test.info();
  const [input, output, board] = ['我的 录像.rmv', 'out.EVF', 'board.mbf'].map(
    (name) => `${outputDir}/${name}`,
  );
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(input, REPLAYS['v1.rmv']);
  writeFileSync(output, 'precious');
  expect(tuanzi(['convert', input, output])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--force'),
  });
  expect(readFileSync(output, 'utf8')).toBe('precious');
  expect(tuanzi(['convert', input, output, '--force']).status).toBe(0);
  const result = {
    player: '团子',
    outcome: 'won',
    timeMs: 2150,
    left: 7,
    right: 1,
    chord: 0,
    bv3: 7,
  };
  expect(jsonLines(tuanzi(['analyse', input, output, board, '--json']))).toMatchObject([
    result,
    result,
    { error: expect.stringContaining('ENOENT') },
  ]);
  expect(tuanzi(['convert', input, board]).status).toBe(0);
  expect(tuanzi(['convert', board, `${outputDir}/no.evf`])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('does not fit EVF'),
  });
  expect(tuanzi(['convert', input, `${outputDir}/no.gif`]).status).toBe(2);
});
