import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { EXIT, parseWhole, readArgs, type RunCommand } from './command.ts';

const HOST = '127.0.0.1';
/** Fixed, because a browser keeps stored games apart by port. */
const USUAL_PORT = 4173;
export const USUAL_ADDRESS = `http://${HOST}:${USUAL_PORT}/`;
/** The first release wrote the largest board's link as a query, of 200,000 characters. */
const MOST_HEADER_BYTES = 2 ** 19;

// The bundle runs from dist/, and the source from src/cli/.
const findSite = (): string | undefined =>
  ['../build/', '../../build/']
    .map((path) => fileURLToPath(new URL(path, import.meta.url)))
    .find((folder) => existsSync(`${folder}index.html`));

async function notFound(site: string, response: ServerResponse): Promise<void> {
  const page = await readFile(`${site}404.html`).catch(() => undefined);
  const type = page ? 'text/html' : 'text/plain';
  response.writeHead(404, { 'content-type': `${type};charset=utf-8` }).end(page ?? 'Not found.\n');
}

async function listen(server: Server, port: number): Promise<NodeJS.ErrnoException | null> {
  try {
    await once(server.listen(port, HOST), 'listening');
    return null;
  } catch (error) {
    return error as NodeJS.ErrnoException;
  }
}

export const run: RunCommand = async (args) => {
  const { values } = readArgs(args, { port: { type: 'string' } });
  const port = values.port === undefined ? USUAL_PORT : parseWhole('--port', values.port, 0, 65535);
  const site = findSite();
  if (!site) {
    console.error('The game has not been built. Run "npm run build" first.');
    return EXIT.refused;
  }
  // `dev` looks files up on each request, so a rebuild needs no restart.
  const files = sirv(site, {
    dev: true,
    etag: true,
    onNoMatch: (_, response) => void notFound(site, response),
  });
  const server = createServer({ maxHeaderSize: MOST_HEADER_BYTES }, files);
  let error = await listen(server, port);
  if (error?.code === 'EADDRINUSE' && values.port === undefined) {
    console.error(`Port ${port} is in use, so another was taken. Stored games are kept by port.`);
    error = await listen(server, 0);
  }
  if (error) {
    const cause = error.code === 'EADDRINUSE' ? 'it is in use' : error.message;
    console.error(`Cannot serve on port ${port}: ${cause}. Choose another with --port.`);
    return EXIT.refused;
  }
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  console.log(values.json ? JSON.stringify({ url }) : `Tuanzi Minesweeper is at ${url}`);
  return EXIT.done;
};
