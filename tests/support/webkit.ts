// WebKitGTK through its WebDriver, on a virtual screen. Playwright drives only its own WebKit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function startWebKit(binary) {
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1400x1000x24', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
    {
      env: { ...process.env, NO_AT_BRIDGE: '1' },
      stdio: 'ignore',
      detached: true,
    },
  );
  async function call(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: method === 'GET' ? undefined : JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await expect(() => call('/status', undefined, 'GET')).toPass({ timeout: 30_000 });
  const alwaysMatch = { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
  const { sessionId } = await call('/session', { capabilities: { alwaysMatch } });
  const send = (path, body = {}, method) => call(`/session/${sessionId}${path}`, body, method);
  async function find(value) {
    let found;
    // A search that meets a page being left fails, where it should wait for the next page.
    await expect(async () => {
      found = await send('/element', { using: 'css selector', value });
    }).toPass({ timeout: 20_000, intervals: [100] });
    return found[ELEMENT];
  }
  return {
    send,
    find,
    goto: (url) => send('/url', { url }),
    click: async (selector) => send(`/element/${await find(selector)}/click`),
    evaluate: (work, ...args) =>
      send('/execute/sync', { script: `return (${work})(...arguments)`, args }),
    nextFrame: () =>
      send('/execute/async', {
        script: 'requestAnimationFrame(() => requestAnimationFrame(arguments[0]))',
        args: [],
      }),
    async stop() {
      await send('', {}, 'DELETE').catch(() => undefined);
      process.kill(-driver.pid);
    },
  };
}
