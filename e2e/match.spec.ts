import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { nextGuess } from '../packages/solver/src/index.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { SCHOOL_HOST } from './support/server.ts';

test('two people play a two-round match while a third watches, and no secret travels early', async ({ person }) => {
  const [ada, ben, cy] = [await person(), await person(PHONE), await person()];
  // With seven pegs, a code cannot turn up by chance in a room code.
  await ada.open('friend', 'Ada', { Pegs: 7, Guesses: 3 });
  await ben.join(await ada.link('Invite link'), 'Ben');
  await cy.watch(ben);
  await ben.sees('Ada is setting a code');

  async function expectKept(secret, ...people) {
    for (const each of people) {
      await expect(each.rows).toHaveCount(2);
      await expect(each.page.getByRole('img', { name: 'The code is hidden.' })).toBeVisible();
      expect(each.received.join()).toContain('OOPPYYB');
      expect(each.received.join()).not.toContain(secret);
    }
  }

  await ada.tapCode('BRGRYOP');
  await ben.tapCode('OOPPYYB');
  await expect(ben.rows).toHaveCount(1);
  await cy.page.reload();
  await ben.guess('BRRRRRR');
  await expectKept('BRGRYOP', ben, cy);
  expect([...ben.received, ...cy.received].join()).not.toContain('secret');
  expect(ada.received.join()).toContain('BRGRYOP');
  await ben.guess('BRGRYOP');
  await ben.sees('You broke the code in 3 guesses');
  await cy.sees('Ben broke the code in 3 guesses');

  await ada.button('Next round').click();
  await ben.tapCode('YYGGRRP');
  await ada.guess('OOPPYYB', 'YGYGYGY');
  await expectKept('YYGGRRP', ada, cy);
  await ada.guess('BBBBBBB');

  await ben.sees('You win the match, 4–3');
  for (const each of [ada, cy]) {
    await each.sees('Ben wins the match, 4–3');
    await expect(each.page.locator('.points')).toHaveText(['Score: 3', 'Score: 4']);
    await expect(
      each.page.getByRole('img', { name: 'The code: Yellow, Yellow, Green, Green, Red, Red, Purple.' }),
    ).toBeVisible();
  }
});

test("one person beats the computer's code, and the computer breaks theirs", async ({ person }) => {
  const ada = await person(PHONE);
  await ada.page.goto(ada.homeUrl);
  await ada.button('Play now: Play the computer').tap();

  const classic = { pegs: 4, colors: 'BGOPRY', repeats: true };
  for (let rows = []; rows.at(-1)?.black !== 4; rows = await ada.readRows())
    await ada.guess(nextGuess(classic, rows).guess);
  await ada.sees(/^You broke the code in \d guess/);

  await ada.button('Next round').tap();
  await ada.tapCode('YOPY');
  await ada.sees(/wins? the match|A draw/);
  expect((await ada.readRows()).at(-1)).toEqual({ guess: 'YOPY', black: 4, white: 0 });

  await ada.button('Rematch').tap();
  await ada.sees('Set a secret code');
});

test('the computer plays on under the largest rules', async ({ person }) => {
  const ada = await person();
  await ada.setUp('computer', 'Ada', { Pegs: 10, Guesses: 4, Rounds: 1, Maker: true });
  await ada.page.getByText('Colours: 6 chosen').click();
  for (const color of await ada.page
    .getByRole('group', { name: /^Colours/ })
    .getByRole('checkbox')
    .all())
    await color.check();
  await ada.button('Start the match').click();
  await ada.typeCode('QUIZMASTER');
  await ada.sees('The code held for 4 guesses');
  expect(new Set((await ada.readRows()).map(({ guess }) => guess)).size).toBe(4);
});

test('a terminal plays a browser', async ({ person }) => {
  const ada = await person();
  await ada.open('friend', 'Ada');
  const link = (await ada.link('Invite link')).replace(SCHOOL_HOST, '127.0.0.1');
  const terminal = promisify(execFile)(process.execPath, ['dist/pegroom.js', 'join', link, '--name', 'Ben']);
  terminal.child.stdin.end('PBRP\nBRGR\ny\nYYOO\n');
  await ada.typeCode('BRGR');
  await ada.sees('Your turn');
  await ada.guess('YYOO');
  await ada.sees('You win the match, 2–1');
  expect((await terminal).stdout).toContain('Ada wins the match, 2–1');
});
