import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from './support/browser.ts';
import { COMMAND, tuanzi } from './support/command.ts';

test('tuanzi serves the game, and says when its port is taken', async ({ page }) => {
  const server = spawn(process.execPath, [COMMAND, '--port', '0']);
  try {
    const [url] = String(await once(server.stdout, 'data')).match(/http:\S+/);
    await page.goto(url);
    await expect(page.getByRole('gridcell')).toHaveCount(100);
    const second = tuanzi(['serve', '--port', new URL(url).port]);
    expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining('in use') });
  } finally {
    server.kill();
  }
});

test('help and version exit with 0, and wrong usage with 2', () => {
  expect(tuanzi(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('serve') });
  expect(tuanzi(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  for (const args of [['dance'], ['--port', 'x'], ['serve', '--loud'], ['toString']]) {
    expect(tuanzi(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('--help') });
  }
});
