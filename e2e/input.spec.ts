import AxeBuilder from '@axe-core/playwright';
import { expect, PHONE, test } from './support/fixtures.ts';

test('a marble is dragged to its hole, and returns from anywhere else with nothing sent', async ({ person }) => {
  const ada = await person();
  const sent = [];
  ada.page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(payload)));
  await ada.open('run', 'Ada');
  await ada.cell([1, 3]).dragTo(ada.cell([3, 2]));
  await ada.cell([1, 3]).dragTo(ada.headline);
  await expect(ada.page.locator('.lifted')).toHaveCount(0);
  await ada.cell([3, 1]).dragTo(ada.cell([3, 3]));
  await ada.sees('31 marbles left');
  expect(sent.filter((frame) => frame.includes('room:command'))).toEqual([
    expect.stringContaining('"from":[3,1],"to":[3,3]'),
  ]);
});

test('solitaire is played by keyboard, each move is announced, and undo clears the selection', async ({ person }) => {
  const ada = await person();
  await ada.open('run', 'Ada');
  const press = async (...keys) => {
    for (const key of keys) await ada.page.keyboard.press(key);
  };
  await ada.button('Leave').focus();
  await press('Tab', 'ArrowUp', 'ArrowUp', 'Enter', 'ArrowDown', 'ArrowDown', 'Space');
  await expect(ada.spoken).toHaveText('Jump from row 2, column 4 to row 4, column 4. 31 marbles left');

  await press('ArrowDown', 'Enter');
  await expect(ada.cell([4, 3])).toHaveAttribute('aria-pressed', 'true');
  await press('Tab', 'Enter');
  await expect(ada.spoken).toHaveText('Jump taken back. 32 marbles left');
  await expect(ada.page.locator('.lifted')).toHaveCount(0);
});

test('a code is made by drag, tap and keys together, and its mistakes are named', async ({ person }) => {
  const ada = await person();
  await ada.setUp('run', 'Ada', { Mastermind: true });
  await ada.page.getByLabel('Colours may repeat').uncheck();
  await ada.button('Start the run').click();
  const remark = ada.page.locator('.remark');

  await ada.button('Red').dragTo(ada.button('Hole 3: empty'));
  await ada.button('Hole 1: empty').click();
  await ada.button('Blue').click();
  await ada.page.keyboard.type('x');
  await expect(remark).toContainText('X is not a colour here');
  await ada.page.keyboard.type('r');
  await expect(remark).toContainText('may not repeat');
  await ada.page.keyboard.type('g\n');
  await expect(remark).toContainText('Fill all 4 holes');
  await ada.page.keyboard.type('o');
  await ada.page.keyboard.press('Backspace');
  await ada.page.keyboard.type('Y\n');
  await expect(ada.spoken).toContainText('Guess 1: Blue, Green, Red, Yellow. Result: ');
});

for (const colorScheme of ['light', 'dark']) {
  test(`every screen fits a 360 px phone and passes axe, in ${colorScheme}`, async ({ person }) => {
    const [ada, ben] = [await person({ ...PHONE, colorScheme }), await person({ ...PHONE, colorScheme })];
    async function check({ page }) {
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html}`)).toEqual([]);
    }
    const longName = 'W'.repeat(40);

    for (const path of ['/new/friend', '/new/run', '/new/class', '/nothing']) {
      await ada.page.goto(ada.homeUrl + path);
      await check(ada);
    }
    await ada.open('friend', longName, { Pegs: 10, Guesses: 50 });
    await check(ada);
    await ben.page.goto(await ada.link('Invite link'));
    await ben.sees('invites you');
    await check(ben);
    await ben.giveName(longName);
    await ada.typeCode('BGOPRYBGOP');
    await ben.guess('BBBBBGGGGG');
    for (const each of [ada, ben]) await check(each);
    await ben.guess('BGOPRYBGOP');
    await check(ben);
    await ada.open('class', longName, { 'Marble Solitaire': true, Size: 5 });
    await ben.join(await ada.link('Invite link'), longName);
    await ada.button('Zoom in').click();
    for (const each of [ada, ben]) await check(each);
    await ada.page.goto(ada.homeUrl);
    await check(ada);
  });
}
