import { button, cell, expect, expectState, openGame, test } from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';

const link = linkTo(drawn('.*.*.', '.....'));
const SENTENCES = { en: 'You have another game under way.', zh: '你还有一局没玩完。' };

for (const [locale, search, language] of [
  ['en-US', '', 'en'],
  ['zh-CN', '', 'zh'],
  ['fr-FR', '', 'en'],
  ['en-US', '?lang=zh-CN', 'zh'],
]) {
  test.describe(`a visitor from ${locale}${search}`, () => {
    test.use({ locale });

    test(`asks for the wording in ${language} alone, before the app runs @sample`, async ({
      page,
    }) => {
      const bodies = [];
      page.on('response', (response) => bodies.push(response.text()));
      const spoken = async () => {
        const all = (await Promise.all(bodies)).join();
        return Object.keys(SENTENCES).filter((one) => all.includes(SENTENCES[one]));
      };
      let start;
      const started = new Promise((resolve) => (start = resolve));
      await page.route('**/entry/*.js', (route) => started.then(() => route.continue()));
      await page.goto(`./${search}`, { waitUntil: 'commit' });
      await expect.poll(spoken).toEqual([language]);
      start();
      await expect(cell(page, 1, 1)).toBeAttached();
      expect(await spoken()).toEqual([language]);
    });
  });
}

test('a language that cannot be loaded leaves the game as it is, and says so', async ({ page }) => {
  await openGame(page, link);
  await cell(page, 1, 1).click();
  await page.route('**/chunks/*.js', (route) => route.abort());
  await button(page, '中文').click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expectState(page, 'playing');
});
