// A player who hears the page through Orca. Keys go through the X server, where Orca can take them.
import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { chromium, expect, type Locator, type Page } from '@playwright/test';
import { test as base } from '../support/browser.ts';
import { LAUNCH } from '../support/site.ts';
import { startDesktop, type Desktop } from './desktop.ts';

/** A silence this long ends an answer. Anything later spoils the next answer, and so is noticed. */
const SILENCE_MS = 900;
const PATIENCE_MS = 10_000;
const UTTERANCE = /SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\{.*|None)?$/gm;

/** Orca's own remarks on the page, landmarks, modes and progress bars, which depend on its version and its timing. */
const ASIDE =
  /^(leaving [\w ]+\.|.* document web\.|main content|region Coach|(Browse|Focus) mode|clickable\.|\d+ percent\.|)$/;

type Said = string | RegExp;

function patternOf(utterances: readonly Said[]): RegExp {
  const sources = utterances.map((said) =>
    typeof said === 'string' ? said.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') : said.source,
  );
  return new RegExp(`^${sources.join(' (?:\\| )?')}$`);
}

export class Listener {
  readonly transcript: string[] = [];
  readonly #desktop: Desktop;
  readonly #page: Page;
  #read: number;

  constructor(desktop: Desktop, page: Page) {
    this.#desktop = desktop;
    this.#page = page;
    this.#read = desktop.readLog().length;
  }

  /** Everything said since the last answer, once it fits `isWhole` and Orca has fallen silent. */
  async #answer(to: string, isWhole: (text: string) => boolean): Promise<string> {
    const start = Date.now();
    let [text, changed, end] = ['', start, this.#read];
    while (
      Date.now() - changed < SILENCE_MS ||
      (!isWhole(text) && Date.now() - start < PATIENCE_MS)
    ) {
      await sleep(100);
      const log = this.#desktop.readLog();
      end = log.lastIndexOf('\n') + 1;
      const said = [...log.slice(this.#read, end).matchAll(UTTERANCE)];
      const now = said
        .map(([, words]) => words.replace(/\s+/g, ' ').trim())
        .filter((words) => !ASIDE.test(words))
        .join(' | ');
      if (now !== text) [text, changed] = [now, Date.now()];
    }
    this.#read = end;
    this.transcript.push(`[${to}] ${text}`);
    return text;
  }

  async open(path: string): Promise<string> {
    await this.#page.goto(path);
    // A new window has the focus in its address bar, until a click in the page's corner.
    await this.#page.mouse.click(1, 1);
    await this.#page.locator('[role=gridcell], main h2').first().waitFor();
    return this.#answer(`open ${path}`, (text) => text.includes('Finished loading'));
  }

  /** Starts from a control, to spare the tabs that lead there. */
  async focus(control: Locator): Promise<string> {
    await control.focus();
    return this.#answer('focus', (text) => text !== '');
  }

  /** Takes xdotool's key names. Returns what was said, with a bar between utterances. */
  async press(keys: string, isWhole = (text: string): boolean => text !== ''): Promise<string> {
    const { env } = this.#desktop;
    await promisify(execFile)('xdotool', ['key', '--delay', '60', ...keys.split(' ')], { env });
    return this.#answer(keys, isWhole);
  }

  /** The keys bring these words, in this order, and nothing else. They may share an utterance. */
  async hears(keys: string, ...utterances: Said[]): Promise<void> {
    const whole = patternOf(utterances);
    expect(await this.press(keys, (text) => whole.test(text)), `after ${keys}`).toMatch(whole);
  }

  /** Return leads on within a page. Its title, which is no news, comes once at most, at any point. */
  async arrives(title: string, ...utterances: Said[]): Promise<void> {
    const orders = [...utterances.keys(), utterances.length]
      .map((place) => utterances.toSpliced(place, 0, title))
      .concat([utterances])
      .map(patternOf);
    const whole = new RegExp(orders.map(({ source }) => source).join('|'));
    expect(await this.press('Return', (text) => whole.test(text))).toMatch(whole);
  }
}

export const test = base.extend<{ ear: Listener }, { desktop: Desktop }>({
  desktop: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
    async ({}, use) => {
      const desktop = await startDesktop();
      await use(desktop);
      await desktop.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  browser: [
    async ({ desktop: { env } }, use) => {
      const args = [...LAUNCH.args, '--force-renderer-accessibility'];
      const browser = await chromium.launch({ ...LAUNCH, args, env, headless: false });
      await use(browser);
      await browser.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  ear: async ({ desktop, page }, use, { title }) => {
    const ear = new Listener(desktop, page);
    await use(ear);
    console.log(`\n${title}\n  ${ear.transcript.join('\n  ')}`);
  },
});
