import { expect, startMatch, test } from './support/fixtures.ts';

test('a reload keeps the seat, and a new tab asks who is there', async ({ person }) => {
  const ada = await person();
  await ada.open('friend', 'Ada');
  await ada.page.reload();
  await ada.sees('Set a secret code');

  const ben = await person({ beside: ada });
  await ben.page.goto(ada.page.url());
  await expect(ben.button('Continue as Ada')).toBeVisible();
  await ben.button("I'm someone else").click();
  await ben.giveName('Ben');
  await ben.page.reload();
  await ben.sees('Ada is setting a code');

  await ben.page.close();
  await expect(ada.page.getByRole('list', { name: 'Players' })).toContainText('away');
  const back = await person({ beside: ada });
  await back.page.goto(back.homeUrl);
  await back.page.getByRole('link', { name: 'Continue as Ben' }).click();
  await back.sees('Ada is setting a code');
  await expect(ada.page.getByRole('list', { name: 'Players' })).not.toContainText('away');
});

test('leaving forgets the seat on this device', async ({ person }) => {
  const ada = await person();
  await ada.open('run', 'Ada');
  const room = ada.page.url();
  ada.page.once('dialog', (dialog) => dialog.accept());
  await ada.button('Leave').click();
  await ada.sees('Pull up a chair');
  await ada.page.goto(room);
  await expect(ada.detail).toHaveText(/Ada.* has left for good/);
  await expect(ada.button('Let me try')).toBeVisible();
  await expect(ada.button('Undo')).toHaveCount(0);
});

test("a teacher's seat outlives its tab only on their own computer", async ({ person }) => {
  const teacher = await person();
  const nextTab = await person({ beside: teacher });
  await teacher.open('class', 'Teacher');
  await teacher.page.reload();
  await teacher.sees('Your turn');
  await nextTab.page.goto(teacher.page.url());
  await nextTab.sees('Join Teacher’s class');

  await teacher.page.getByLabel('This is my own computer').check();
  await nextTab.page.goto(teacher.page.url().replace('/r/', '/lessons/homework/'));
  await nextTab.sees('Welcome back');
  await teacher.page.getByLabel('This is my own computer').uncheck();
  await nextTab.page.reload();
  await nextTab.sees('Join Teacher’s class');

  await teacher.open('class', 'Teacher', { 'This is my own computer': true });
  await nextTab.page.goto(teacher.page.url());
  await nextTab.button('Continue as Teacher').click();
  await nextTab.sees('Your turn');
});

test('someone who came to watch can take the free seat, but never by a watch link', async ({ person }) => {
  const [ada, ben, cy] = [await person(), await person(), await person()];
  await ada.open('friend', 'Ada', { Breaker: true });
  await cy.watch(ada);
  await cy.sees('Waiting for an opponent');
  await expect(cy.button('Join in')).toHaveCount(0);

  await ben.page.goto(await ada.link('Invite link'));
  await ben.button('Just watch').click();
  await ben.button('Join in').click();
  await ben.giveName('Ben');
  await ben.sees('Set a secret code');
});

test('on plain HTTP a link can be copied, and from localhost it names another address', async ({ person, server }) => {
  const ada = await person();
  await ada.open('run', 'Ada');
  expect(await ada.page.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([false, false]);
  const link = await ada.link('Watch link');
  await ada.button('Copy').click();
  await ada.page.goto(ada.homeUrl);
  await ada.page.getByLabel('Have a room code?').press('ControlOrMeta+v');
  await expect(ada.page.getByLabel('Have a room code?')).toHaveValue(link);
  await ada.button('Join').click();
  await ada.sees('32 marbles left');

  ada.homeUrl = `http://localhost:${server.port}`;
  await ada.open('run', 'Ada');
  expect(await ada.link('Watch link')).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/r\/\w{6}$/);
  await expect(ada.page.getByText('works on its own computer only')).toBeVisible();
});

test('a seat moves to another device by its QR code, once, and the key is in no request', async ({ person }) => {
  const { ada, ben } = await startMatch(person);
  const [phone, stranger] = [await person(), await person()];
  await ben.button('Move to another device').click();
  const cancelled = await ben.link('Seat link');
  await ben.page.reload();
  expect(await ben.link('Seat link')).toBe(cancelled);
  await ben.button('Cancel the move').click();
  await ben.button('Move to another device').click();
  await expect(ben.page.getByRole('img', { name: 'Seat link as a QR code' })).toBeVisible();
  const link = await ben.link('Seat link');
  await ben.isAnswered();
  async function expectRefused(url) {
    await stranger.page.goto('about:blank');
    await stranger.page.goto(url);
    await stranger.button('Use this device').click();
    await expect(stranger.page.getByRole('alert')).toContainText('used or cancelled');
  }
  await expectRefused(cancelled);

  const requested = [];
  phone.page.on('request', (request) => requested.push(request.url().split('#')[0]));
  await phone.page.goto(phone.homeUrl);
  await phone.page.getByLabel('Have a room code?').fill(link);
  await phone.button('Join').click();
  await phone.button('Use this device').click();
  await phone.guess('BBGG');
  expect([phone.page.url(), ...requested].join()).not.toContain(link.split('=')[1]);
  await expect(ben.page.getByText('This seat has moved to another device')).toBeVisible();
  await ben.page.evaluate(() => scrollTo(0, 0));
  await expect(ben.page.locator('room-table')).toBeInViewport({ ratio: 0.99 });
  await ben.page.reload();
  await ben.sees('Ben is guessing');
  await expectRefused(link);
  await phone.page.reload();
  await phone.guess('RYOB');
  await ada.sees('Ben broke the code in 2 guesses');
});
