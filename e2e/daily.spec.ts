import { dailyCode, dailySeed, makeCluePuzzle, makeSolitairePuzzle } from '../packages/solver/src/index.ts';
import { check } from './support/axe.ts';
import { expect, PHONE, startMatch, test } from './support/fixtures.ts';

const [MONDAY, TUESDAY] = ['2027-01-04', '2027-01-05'];

const reversed = (code) => [...code].reverse().join('');
const link = ({ page }, name) => page.getByRole('link', { name });
const shared = ({ page }) => page.getByLabel('Your result, to share');

async function visitOn(day, person, path = '') {
  await person.page.clock.setFixedTime(new Date(`${day}T12:00`));
  await person.page.goto(`${person.homeUrl}/${path}`);
}

test('one try at the daily code counts through a reload and a second tab, and two days make a streak', async ({
  person,
}) => {
  const { solution } = dailyCode(MONDAY);
  const ada = await person(PHONE);
  await visitOn(MONDAY, ada);
  await link(ada, 'Daily code').click();
  await ada.guess(reversed(solution));
  await ada.page.reload();
  await expect(ada.rows).toHaveCount(1);
  await expect(ada.button('Hint')).toBeHidden();

  const tab = await person({ beside: ada });
  await tab.page.goto(ada.page.url());
  await expect(tab.rows).toHaveCount(1);
  await tab.guess(solution);
  await ada.sees('Solved!');
  await expect(shared(ada)).toHaveValue(
    `Pegroom · Daily code · ${MONDAY}\n✅ 2 guesses\n⚪⚪⚪⚪\n⚫⚫⚫⚫\n${ada.homeUrl}/daily/${MONDAY}/code`,
  );
  await check(ada, '.spread');
  await ada.button('Review').click();
  await ada.page.reload();
  await ada.sees('Broken in 2 guesses');
  await check(ada, '.curve');
  await ada.button('Back to the game').click();
  await ada.sees('Solved!');
  await tab.button('Practise').click();
  await tab.guess(solution);
  await expect(shared(tab)).toHaveValue(/2 guesses/);
  await tab.page.close();

  await visitOn(MONDAY, ada, `daily/${TUESDAY}/code`);
  await ada.sees('That day has not come yet');
  await visitOn(TUESDAY, ada, `daily/${TUESDAY}/code`);
  await ada.guess(dailyCode(TUESDAY).solution);
  await link(ada, 'All days').click();
  await expect(link(ada, '2 days in a row')).toContainText('1 guess');
  await expect(link(ada, '2 guesses: Daily code, Monday')).toBeVisible();
  await check(ada, '.past');
});

test('a wrong answer to the daily clues is final, and so is the end of a solitaire with its undos', async ({
  person,
}) => {
  const ada = await person(PHONE);
  await visitOn(TUESDAY, ada, `daily/${MONDAY}/clues`);
  await ada.typeCode(makeCluePuzzle(1, dailySeed(MONDAY)).game.clues[0].guess);
  await expect(ada.detail).toHaveText('Your result: Not solved.');
  await ada.page.reload();
  await expect(ada.detail).toHaveText('Your result: Not solved.');
  await ada.button('Review').click();
  await expect(ada.page.locator('.finding .clash').first()).toBeVisible();
  await ada.page.goBack();
  await expect(ada.detail).toHaveText('Your result: Not solved.');
  await expect(ada.submit).toBeHidden();

  const { game, solution } = makeSolitairePuzzle(2, dailySeed(TUESDAY));
  await link(ada, 'Daily solitaire').click();
  await ada.jump(solution[0]);
  await ada.button('Undo').click();
  await ada.jump(...solution);
  await ada.page.keyboard.press('Control+z');
  await expect(ada.detail).toHaveText('Your result: Solved, 1 undo.');
  expect(await ada.marbles()).toHaveLength(1);

  await link(ada, 'Race a friend on this').click();
  await expect.poll(() => ada.marbles()).toEqual(game.marbles.map(String));
  await expect(ada.page.getByRole('combobox', { name: 'Rounds' })).toHaveValue('1');
  await ada.page.getByLabel('Your name').fill('Ada');
  await ada.start();
  expect(await ada.link('Invite link')).toContain('/r/');
});

test('the home page, its title and its icon show a slow match that waits for your move', async ({ person, server }) => {
  const iconOf = ({ page }) => page.locator('link[rel=icon]').getAttribute('href');
  const { ada, ben } = await startMatch(person, { 'Time for each move': 14 * 86_400 });
  const [calm, marked] = [await iconOf(ada), await iconOf(ben)];
  expect(marked).not.toBe(calm);

  await ada.page.clock.install();
  await ada.page.goto(ada.homeUrl);
  await expect(ada.page.getByText('Waiting for Ben')).toBeVisible();
  await expect(ada.page).toHaveTitle('Pegroom');
  await ben.guess('RYOB');
  await ben.button('Next round').click();
  await ben.typeCode('GGGG');
  await expect(ben.detail).toContainText('is away. You can close this page');
  await ben.isAnswered();
  await ben.page.close();
  await server.kill();
  await server.start(13 * 86_400_000);

  await ada.page.clock.runFor(30_000);
  await expect(ada.page).toHaveTitle('(1) Your turn · Pegroom');
  expect(await iconOf(ada)).toBe(marked);
  await check(ada, '.waiting .card');
  await link(ada, 'Continue as Ada').click();
  await ada.guess('GGGG');
  await expect.poll(() => iconOf(ada)).toBe(calm);
});
