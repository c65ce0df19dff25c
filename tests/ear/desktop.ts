// A desktop of its own for Orca: a private home, screen, bus and silent speech server.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { expect } from '@playwright/test';

/** Each program, and the Debian package that has it. */
const PACKAGES = {
  Xvfb: 'xvfb',
  xdotool: 'xdotool',
  openbox: 'openbox',
  'dbus-daemon': 'dbus',
  'at-spi-bus-launcher': 'at-spi2-core',
  'speech-dispatcher': 'speech-dispatcher',
  'sd_espeak-ng': 'speech-dispatcher-espeak-ng',
  orca: 'orca',
};
type Program = keyof typeof PACKAGES;

const FOLDERS = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...['/usr/lib', '/usr/lib64', '/usr/libexec'].flatMap((folder) =>
    ['', 'at-spi2-core', 'speech-dispatcher-modules'].map((name) => join(folder, name)),
  ),
];

const HOME_FILES = {
  '.libao': 'default_driver=null',
  '.config/speech-dispatcher/speechd.conf':
    'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"',
  '.local/share/orca/orca-customizations.py': [
    'import orca.debug, orca.settings',
    'orca.debug.debugFile.reconfigure(line_buffering=True)',
    'orca.settings.enableKeyEcho = False',
    'orca.settings.sayAllOnLoad = False',
  ].join('\n'),
};

const pathOf = (program: string): string | undefined =>
  FOLDERS.map((folder) => join(folder, program)).find(existsSync);

/** What stands in the way of listening, in a sentence. */
export function obstacle(): string | undefined {
  if (process.platform !== 'linux') return 'Listening needs Orca, which runs on Linux.';
  const missing = Object.entries(PACKAGES).filter(([program]) => !pathOf(program));
  if (missing.length > 0) {
    const [programs, packages] = [0, 1].map((part) => missing.map((pair) => pair[part]));
    return `Not installed: ${programs.join(', ')}. On Debian or Ubuntu, run:\n  apt-get install --no-install-recommends ${packages.join(' ')}`;
  }
  if (spawnSync('pgrep', ['-u', String(process.getuid?.()), '-x', 'orca']).status === 0) {
    return 'Orca is running, and allows one copy to a user. Run this as another user.';
  }
  return undefined;
}

export interface Desktop {
  readonly env: Record<string, string>;
  readonly readLog: () => string;
  readonly stop: () => Promise<void>;
}

export async function startDesktop(): Promise<Desktop> {
  const home = mkdtempSync(join(tmpdir(), 'tuanzi-ear-'));
  const log = join(home, 'orca.log');
  const env: Record<string, string> = {
    PATH: process.env.PATH ?? '',
    HOME: home,
    XDG_RUNTIME_DIR: home,
    LANG: 'C.UTF-8',
    ACCESSIBILITY_ENABLED: '1',
    GSETTINGS_BACKEND: 'memory',
  };
  const children: ChildProcess[] = [];
  const readLog = (): string => (existsSync(log) ? readFileSync(log, 'utf8') : '');

  // Each leads a process group, so that what it starts ends with it.
  function start(program: Program, ...args: string[]): ChildProcess {
    const child = spawn(pathOf(program) ?? program, args, {
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    children.unshift(child);
    return child;
  }

  const firstLine = (child: ChildProcess): Promise<string> =>
    new Promise((resolve, reject) => {
      child.stdout?.once('data', (line) => resolve(String(line).trim()));
      child.once('exit', () => reject(new Error(`${child.spawnfile} did not start.`)));
    });

  async function stop(): Promise<void> {
    for (const child of children) {
      if (!child.pid || child.exitCode !== null || child.signalCode !== null) continue;
      // Orca may hang in a farewell, and Xvfb must have time to remove its socket.
      process.kill(-child.pid, child.spawnfile.endsWith('Xvfb') ? 'SIGTERM' : 'SIGKILL');
      await once(child, 'exit');
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }

  try {
    for (const [name, text] of Object.entries(HOME_FILES)) {
      mkdirSync(dirname(join(home, name)), { recursive: true });
      writeFileSync(join(home, name), `${text}\n`);
    }
    const screen = ['-displayfd', '1', '-screen', '0', '1400x1000x24', '-nolisten', 'tcp'];
    env.DISPLAY = `:${await firstLine(start('Xvfb', ...screen, '-noreset'))}`;
    env.DBUS_SESSION_BUS_ADDRESS = await firstLine(
      start('dbus-daemon', '--session', '--print-address', `--address=unix:path=${home}/bus`),
    );
    start('openbox');
    start('at-spi-bus-launcher', '--launch-immediately');
    start('speech-dispatcher', '--run-single', '--timeout', '0');
    const speaks = (): boolean => existsSync(join(home, 'speech-dispatcher/speechd.sock'));
    await expect.poll(speaks, { message: 'Speech starts', timeout: 30_000 }).toBe(true);
    start('orca', `--debug-file=${log}`);
    const isOn = (): boolean => readLog().includes('Screen reader on');
    await expect.poll(isOn, { message: 'Orca starts', timeout: 60_000 }).toBe(true);
  } catch (error) {
    await stop();
    throw error;
  }
  return { env, readLog, stop };
}
