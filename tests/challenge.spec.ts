import { makeRules } from '#lib/core/rules.ts';
import { makeFragment } from '#lib/formats/share.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import {
  button,
  cell,
  expect,
  expectCell,
  expectState,
  onScreen,
  openGame,
  openMenu,
  pauseToThink,
  test,
} from './support/browser.ts';
import { drawn, playGame } from './support/games.ts';
import { recordsSoFar } from './support/stored.ts';

/** A link from a sender who won `.*.*.` in 90 seconds. */
function challenge(ruleSet = 'classic') {
  const moves =
    ruleSet === 'classic'
      ? [0, 2, 4].map((at) => ['reveal', at])
      : [1, 3].map((at) => ['flag', at]);
  const record = recordOf(playGame({ ...drawn('.*.*.'), rules: makeRules(ruleSet) }, moves));
  return makeFragment('challenge', { ...record, origin: { kind: 'random' }, time: 90_000 });
}

test('the comparison outlives a loss and a reload, and is in the history @sample', async ({
  page,
}) => {
  await openGame(page, await challenge());
  for (const column of [1, 2]) await cell(page, 1, column).click();
  await button(page, 'Same board').click();
  await expect(onScreen(page, 'Challenge: beat 90.00 s.')).toBeVisible();
  await pauseToThink(page);
  for (const column of [1, 3, 5]) await cell(page, 1, column).click();
  const [lead] = /You were [\d.]+ s faster\./.exec(await page.getByTestId('rival').innerText());
  await page.reload();
  await expect(onScreen(page, 'You cleared it in')).toContainText(lead);
  await openMenu(page, 'History');
  await expect(page.getByTestId('rival')).toHaveText([
    `To beat: 90.00 s. ${lead}`,
    'To beat: 90.00 s.',
  ]);
});

test('the link resumes a half-played try, in this page and in a new tab', async ({
  page,
  context,
}) => {
  const link = await challenge();
  async function resumeAndLeave(tab) {
    await button(tab, 'Resume').click();
    await expectCell(tab, 1, 1, '1');
    await pauseToThink(tab);
    await button(tab, 'Expert').click();
    await expect(tab.getByRole('gridcell')).toHaveCount(480);
    expect(await recordsSoFar(tab)).toHaveLength(1);
  }
  await openGame(page, link);
  await cell(page, 1, 1).click();
  await button(page, 'Expert').click();
  await recordsSoFar(page);
  await page.goto(`./${link}`);
  await resumeAndLeave(page);
  const other = await context.newPage();
  await other.goto(`./${link}`);
  await resumeAndLeave(other);
});

test('under Tuanzi rules the clock waits for the first move', async ({ page }) => {
  await page.clock.install();
  await openGame(page, await challenge('tuanzi'));
  await page.clock.fastForward('05:00');
  await expectState(page, 'idle');
  await cell(page, 1, 2).click({ button: 'right' });
  await expectState(page, 'playing');
  await cell(page, 1, 4).click({ button: 'right' });
  await expect(page.getByTestId('rival')).toContainText('faster');
});
