import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { expect, test } from './support/browser.ts';
import { COMMAND, jsonLines, tuanzi } from './support/command.ts';
import { drawn, playGame } from './support/games.ts';
import { drawnLook, drawnOther } from './support/looks/index.ts';
import { rarOf, sevenZipOf } from './support/archives.ts';
import { REPLAYS } from './support/replay-files.ts';
import { ARCHIVES, ROWS } from './support/shared-forms.ts';
import { makeFragment, makeSharedFile } from '#lib/formats/share.ts';
import { recordOf } from '#lib/machine/game-context.ts';

function saved(name, content) {
  mkdirSync(test.info().outputDir, { recursive: true });
  writeFileSync(test.info().outputPath(name), content);
  return test.info().outputPath(name);
}

test('tuanzi serves the game, and says when its port is taken @sample', async ({ page }) => {
  const server = spawn(process.execPath, [COMMAND, '--port', '0']);
  try {
    const [url] = String(await once(server.stdout, 'data')).match(/http:\S+/);
    await page.goto(url);
    await expect(page.getByRole('gridcell')).toHaveCount(100);
    expect((await fetch(`${url}?b=10001000&m=${'0'.repeat(200_000)}`)).status).toBe(200);
    const unknown = await fetch(`${url}no/such/page`);
    const ownPage = existsSync('build/404.html') && readFileSync('build/404.html', 'utf8');
    expect([unknown.status, await unknown.text()]).toEqual([404, ownPage || 'Not found.\n']);
    const second = tuanzi(['serve', '--port', new URL(url).port]);
    expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining('in use') });
  } finally {
    server.kill();
  }
});

test('with no built site beside it, tuanzi says to build one', () => {
  cpSync('dist', test.info().outputPath('dist'), { recursive: true });
  const { status, stderr } = spawnSync(process.execPath, [test.info().outputPath(COMMAND)], {
    encoding: 'utf8',
    timeout: 60_000,
  });
  expect([status, stderr]).toEqual([
    1,
    'The game has not been built. Run "npm run build" first.\n',
  ]);
});

test('help and version exit with 0, and wrong usage with 2 @sample', () => {
  expect(tuanzi(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('serve') });
  expect(tuanzi(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  for (const args of [['dance'], ['--port', 'x'], ['serve', '--loud'], ['toString']]) {
    expect(tuanzi(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('--help') });
  }
});

test('a command ends when its reader does', async () => {
  const deal = spawn(process.execPath, [
    COMMAND,
    'deal',
    '--size',
    '300x300',
    '--count',
    '1,000,000',
  ]);
  try {
    await once(deal.stdout, 'data');
    deal.stdout.destroy();
    expect(await once(deal, 'exit')).toEqual([0, null]);
  } finally {
    deal.kill();
  }
});

test('a full disk is named, with no stack trace', () => {
  test.skip(!existsSync('/dev/full'));
  const { status, stderr } = spawnSync(
    process.execPath,
    [COMMAND, 'deal', '--size', '9x9', '--lang', 'en'],
    { stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'] },
  );
  expect([status, String(stderr)]).toEqual([
    1,
    'Standard output: It cannot be written: the disk is full (ENOSPC).\n',
  ]);
});

test('a path that cannot be used is explained, and no name steers the terminal', () => {
  expect(tuanzi(['convert', 'docs', 'out.evf']).stderr).toContain('it is a folder');
  expect(tuanzi(['analyse', 'nowhere', '--lang', 'zh']).stderr).toContain('不存在');
  const odd = `${saved('a', '')}\x1b[2J\x9b`;
  for (const rest of [[`${odd}.mbf`], [`${odd}.mbf`], [`${odd}.txt`, '--json'], [`${odd}.gif`]]) {
    const { stdout, stderr } = tuanzi(['convert', '?b=43&m=g88', ...rest]);
    expect((stdout + stderr).replaceAll('\n', '')).toMatch(/^\P{Cc}+$/u);
  }
});

test('analyse reads archives, shared games, and links in a sentence @sample', async () => {
  const record = recordOf(
    playGame(drawn('..*.'), [
      ['reveal', 0],
      ['reveal', 3],
    ]),
  );
  const zip = saved('games.zip', ARCHIVES['games.zip']);
  const file = saved(
    'game.tuanzi',
    Buffer.from(await (await makeSharedFile('game', record)).arrayBuffer()),
  );
  const message = `Beat my 0.25 s: https://example.test/${await makeFragment('challenge', record)}.`;
  expect(
    jsonLines(tuanzi(['analyse', zip, file, message, '?b=43&m=g8', '?size=9x9', '--json'])),
  ).toMatchObject([
    { file: `${zip}/a.rawvf`, timeMs: 2150 },
    { file: `${zip}/b.evf`, timeMs: 2150 },
    { outcome: 'won', timeMs: 250 },
    { mineIndices: [2] },
    { warning: expect.stringContaining('cut off') },
    { error: expect.stringContaining('holds no board') },
  ]);
  expect(tuanzi(['console', '--board', '?b=43&amp;m=g8'], 'quit\n').stderr).toContain('cut off');
});

test('a position with no total has only certain cells, until --mines gives one', () => {
  const analyse = (...options) =>
    jsonLines(tuanzi(['analyse', '-', '--json', ...options], ROWS.join('\n')))[0];
  const [bare, counted] = [analyse(), analyse('--mines', '3')];
  expect(bare).toMatchObject({ mines: null, rows: ROWS, exact: false });
  expect(new Set(bare.probabilities)).toEqual(new Set([null, 0]));
  expect(counted).toMatchObject({ mines: 3, exact: true });
  expect(counted.probabilities[3]).toBeCloseTo(0.5);
});

test('analyse reads a screenshot, and refuses one that is cut off, too large or of something else', () => {
  const png = ({ width, height, data }) =>
    PNG.sync.write({ width, height, data: Buffer.from(data) });
  const { pixels, rows } = drawnLook('look 2');
  const [whole, asJpeg] = [png(pixels), jpeg.encode(pixels, 90).data];
  const huge = Buffer.from(whole);
  for (const at of [16, 20]) huge.writeUInt32BE(30_000, at);
  const files = [
    whole,
    asJpeg,
    whole.subarray(0, -50),
    asJpeg.subarray(0, -50),
    huge,
    png(drawnOther('other 0')),
  ];
  const answers = jsonLines(
    tuanzi(['analyse', '--json', ...files.map((bytes, index) => saved(`shot ${index}`, bytes))]),
  );
  expect(answers).toMatchObject([
    { rows, mines: null },
    { rows },
    { error: expect.stringContaining('cut off') },
    { error: expect.stringContaining('cut off') },
    { error: expect.stringContaining('30000×30000') },
    { error: expect.stringContaining('No Minesweeper game') },
  ]);
  expect(answers[0].probabilities.filter((chance) => chance > 0 && chance < 1)).toEqual([]);
});

test('analyse reads a folder, RAR and 7z, and what deal printed @sample', () => {
  const folder = test.info().outputPath('all');
  mkdirSync(`${folder}/old`, { recursive: true });
  const dealt = tuanzi(['deal', '--size', '9x9', '--count', '2', '--json']);
  writeFileSync(`${folder}/10.7z`, sevenZipOf({ 'a.avf': REPLAYS['game.avf'] }));
  writeFileSync(`${folder}/2.rar`, rarOf({ 'b.rmv': REPLAYS['v2.rmv'] }));
  writeFileSync(`${folder}/old/dealt.jsonl`, dealt.stdout);
  writeFileSync(`${folder}/Thumbs.db`, 'clutter');
  expect(jsonLines(tuanzi(['analyse', folder, '--json']))).toMatchObject([
    { file: `${folder}/2.rar/b.rmv`, timeMs: 2150 },
    { file: `${folder}/10.7z/a.avf`, timeMs: 2150 },
    ...jsonLines(dealt).map(({ mineIndices }) => ({ mineIndices })),
  ]);
});
