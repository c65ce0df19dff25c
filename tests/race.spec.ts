import { MINE } from '#lib/core/cell.ts';
import { makeRules } from '#lib/core/rules.ts';
import { PRESETS } from '#lib/core/spec.ts';
import { makeRaceLink, parseRaceLink } from '#lib/formats/race-link.ts';
import { raceAgainst } from '#lib/formats/share.ts';
import { recordLayout } from '#lib/record/replay.ts';
import { expectAccessible } from './support/axe.ts';
import {
  button,
  cell,
  downloaded,
  expect,
  expectState,
  onScreen,
  openGame,
  pauseToThink,
  test,
  withSettings,
} from './support/browser.ts';
import { wonGame } from './support/races.ts';
import { linkIn, sharedText } from './support/sharing.ts';
import { recordsSoFar } from './support/stored.ts';

const SMALL = { width: 6, height: 5, mines: 5 };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const WORDS = {
  en: { resume: 'Resume', rematch: 'Rematch', result: 'Result' },
  zh: { resume: '继续', rematch: '再战一局', result: '结果' },
};

const raceIn = (link) => parseRaceLink(new URL(link).hash);
const expectRace = (page, state) =>
  expect(page.locator('main')).toHaveAttribute('data-race', state);
const expectScore = (page, score) => expect(page.getByTestId('score')).toContainText(score);
const at = (page, { width }, index) =>
  cell(page, Math.floor(index / width) + 1, (index % width) + 1);

async function clear(page, board) {
  for (const [index, under] of recordLayout(board).entries()) {
    const target = at(page, board, index);
    if (under !== MINE && (await target.getAttribute('data-cell')) === 'covered')
      await target.click();
  }
  await expectState(page, 'won');
}

/** A fresh profile, whose clock can be put forward so that the test decides who is faster. */
async function friend(browser, baseURL, language, device) {
  const context = await browser.newContext({ baseURL, locale: language, ...device });
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  await page.clock.install();
  return { page, faults, words: WORDS[language] };
}

/** Plays a fresh board, taking `seconds` more than the clicks do, and returns its link. */
async function setPace({ page }, seconds) {
  await expectState(page, 'idle');
  await cell(page, 1, 1).click();
  await expect(page.locator('main')).not.toHaveAttribute('data-state', 'idle');
  await page.clock.fastForward(seconds * 1000);
  const latest = (await recordsSoFar(page)).sort((a, b) => b.date - a.date)[0];
  await clear(page, latest);
  return linkIn(await sharedText(page));
}

async function answer({ page, words }, link, seconds, reloads) {
  const race = raceIn(link);
  await page.goto(link);
  await expectRace(page, 'running');
  await expect(page.getByTestId('ghost')).toHaveAttribute('aria-valuenow', '0');
  await at(page, race, race.start).click();
  await page.clock.fastForward(seconds * 1000);
  if (reloads) {
    await page.reload();
    await expect(page.getByTestId('ghost')).not.toHaveAttribute('aria-valuenow', '0');
    await button(page, words.resume).first().click();
    await pauseToThink(page);
  }
  await clear(page, race);
  return linkIn(await sharedText(page));
}

async function playThreeRounds(a, b) {
  await openGame(a.page, '?size=6x5&mines=7&noguess=1');
  const first = await setPace(a, 200);
  const returned = await answer(b, first, 1, true);
  await expectRace(b.page, 'won');
  await expectScore(b.page, '1–0');
  await a.page.goto(returned);
  await expectRace(a.page, 'lost');
  await a.page.reload();
  await expectScore(a.page, '0–1');

  await button(a.page, a.words.rematch).click();
  await expect(a.page.getByTestId('ghost')).toBeHidden();
  await answer(b, await setPace(a, 1), 200);
  await expectRace(b.page, 'lost');
  await expectScore(b.page, '1–1');

  // This round is never sent back: the next one carries its score.
  await button(b.page, b.words.rematch).click();
  const last = await answer(a, await setPace(b, 200), 1);
  await expectScore(a.page, '2–1');
  await b.page.goto(last);
  await expectScore(b.page, '1–2');

  // Old links change nothing, and show the score as it now stands.
  await a.page.goto(returned);
  await expect(a.page.getByRole('dialog')).toContainText('2–1');
  await b.page.goto(first);
  await button(b.page, b.words.result).click();
  await expect(b.page.getByRole('dialog')).toContainText('1–2');
  expect([...a.faults, ...b.faults]).toEqual([]);
  for (const { page } of [a, b]) await page.context().close();
}

for (const [name, one, other] of [
  ['in English and, on a phone, in Chinese', ['en'], ['zh', PHONE]],
  ['on two phones, with the languages swapped', ['zh', PHONE], ['en', PHONE]],
]) {
  test(`two friends play three rounds by links alone, ${name}`, async ({ browser, baseURL }) => {
    test.slow();
    const friends = [one, other].map((kind) => friend(browser, baseURL, ...kind));
    await playThreeRounds(...(await Promise.all(friends)));
  });
}

const sent = raceAgainst(wonGame(SMALL, 'race'));
const pace = sent.run.pace.map((_, mark) => (mark + 1) * 10_000);
const slow = makeRaceLink({ ...sent, name: '<i>Mei', run: { ...sent.run, time: 200_000, pace } });

test('the ghost pauses with the player, is heard on a key, and a hint scores nothing', async ({
  page,
}) => {
  await page.clock.install();
  await openGame(page, slow);
  const ghost = page.getByTestId('ghost');
  await expect(onScreen(page, 'From <i>Mei. Challenge: beat 200.00 s.')).toBeVisible();
  await page.clock.fastForward(60_000);
  await cell(page, 1, 1).click();
  await page.clock.fastForward(100_000);
  await expect(ghost).toHaveAttribute('aria-valuenow', '50');
  await page.keyboard.press('g');
  await expect(page.locator('[aria-live]', { hasText: /s behind/ })).toBeAttached();
  await page.keyboard.press('p');
  await page.clock.fastForward(60_000);
  await page.keyboard.press('p');
  await expect(ghost).toHaveAttribute('aria-valuenow', /^5[05]$/);
  await page.keyboard.press('h');
  await clear(page, sent);
  await expect(page.getByTestId('result')).toContainText(/You were .* faster.*hints used/s);
  await expectScore(page, '0–0');
  await expectAccessible(page);
});

test('a mine loses the round, and a second try does not win it back @sample', async ({ page }) => {
  await openGame(page, slow);
  await cell(page, 1, 1).click();
  await at(page, sent, recordLayout(sent).indexOf(MINE)).click();
  await expectRace(page, 'lost');
  await expectScore(page, '0–1');
  await expect(page.getByTestId('result')).toHaveText(/^\s*<i>Mei won/);
  await button(page, 'Same board').click();
  await pauseToThink(page);
  await clear(page, sent);
  await expect(page.getByTestId('result')).toContainText(/You were .* faster.*a known board/s);
  await expectScore(page, '0–1');
  expect(await sharedText(page)).toMatch(/^This one doesn’t count in our score\. My time/);
});

test('another friend’s answer to the same challenge is not this player’s result', async ({
  page,
}) => {
  await openGame(page, slow);
  await cell(page, 1, 1).click();
  await at(page, sent, recordLayout(sent).indexOf(MINE)).click();
  await expectScore(page, '0–1');
  const match = { match: 5, side: 0, wins: [0, 1, 0, 0] };
  const answered = parseRaceLink(slow).run;
  const run = { ...answered, time: 300_000 };
  await page.goto('help/');
  await openGame(page, makeRaceLink({ ...sent, name: 'Bo', run, answered, match }));
  await cell(page, 1, 1).click();
  await clear(page, sent);
  await expect(page.getByTestId('result')).toContainText(/Bo.*300\.00/s);
  await expect(button(page, 'Rematch')).toBeEnabled();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByTestId('score')).toBeHidden();
});

test('a lost rematch is not restarted, and a second try at it keeps the score', async ({
  page,
}) => {
  await withSettings(page, { restartsOnLoss: true });
  const match = { match: 5, side: 0, wins: [2, 1, 0, 0] };
  const rules = makeRules('classic', { noGuess: true });
  const board = { ...PRESETS.intermediate, rules, layout: null, start: null };
  await openGame(page, makeRaceLink({ kind: 'rematch', name: '', ...board, match }));
  await cell(page, 1, 1).click();
  await expectState(page, 'playing');
  const [dealt] = await recordsSoFar(page);
  const mine = at(page, dealt, recordLayout(dealt).indexOf(MINE));
  await mine.click();
  await expect(button(page, 'Send the challenge')).toBeVisible();
  await pauseToThink(page);
  await button(page, 'Same board').click();
  await expectState(page, 'idle');
  await pauseToThink(page);
  await cell(page, 1, 1).click();
  await page.reload();
  await expectScore(page, '2–1');
  await button(page, 'Resume').first().click();
  await pauseToThink(page);
  await mine.click();
  const race = raceIn(linkIn(await sharedText(page)));
  expect([race.match, race.run.caveats]).toEqual([match, ['known']]);
});

test('a whole link pasted after a cut one takes the complaint away', async ({ page }) => {
  const complaint = onScreen(page, 'This link cannot be opened');
  await openGame(page, slow.slice(0, -15));
  await expect(complaint).toBeVisible();
  await openGame(page, slow);
  await expectRace(page, 'running');
  await expect(complaint).toBeHidden();
  await cell(page, 1, 1).click();
  await openGame(page, slow.slice(0, -15));
  await page.reload();
  await expectRace(page, 'running');
  await expect(complaint).toBeVisible();
});

test('one press opens the sheet with a card, else copies, else shows the whole text @sample', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files }) => void (window.sent = [text, files?.[0].type]);
  });
  await openGame(page, slow);
  await clear(page, sent);
  await expect(page.getByTestId('result')).toContainText(/You won by.*Decided at/s);
  await expect(async () => {
    await page.getByTestId('share').click();
    const data = await page.evaluate(() => window.sent);
    expect(data).toEqual([expect.stringMatching(/^I won our race!.*\nhttp/), 'image/png']);
  }).toPass();
  await page.evaluate(() => void (navigator.share = undefined));
  const text = await sharedText(page);
  await expect(page.getByTestId('copied')).toHaveText('Copied. Paste it to a friend.');
  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject()));
  await page.getByTestId('share').click();
  await expect(page.getByLabel('Your message')).toHaveValue(text);
});

test('a won game can be raced from its review, and sent to another device', async ({
  page,
  browser,
  baseURL,
}) => {
  await openGame(page, slow);
  await clear(page, sent);
  await page.getByRole('link', { name: 'Review' }).click();
  await button(page, 'Race this game').click();
  await expectRace(page, 'running');
  await pauseToThink(page);
  await clear(page, sent);
  await expect(page.getByTestId('result')).toContainText(/a known board.*Your ghost/s);
  await expect(page.getByTestId('score')).toBeHidden();

  await page.goto('stats/');
  const buffer = await downloaded(page, 'Send to my other device');
  const other = await browser.newPage({ baseURL });
  await other.goto('files/', { waitUntil: 'networkidle' });
  const file = { name: 'backup.tuanzi', mimeType: 'application/octet-stream', buffer };
  await other.getByLabel('Import a backup').setInputFiles(file);
  await expect(onScreen(other, 'Added 2 games')).toBeVisible();
  await other.goto(`./${slow}`);
  await expectScore(other, '1–0');
  await other.close();
});
