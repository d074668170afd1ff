import { RoomClient } from '../packages/client/src/index.ts';
import { lesson, shortSolution } from '../packages/rooms/src/testing/lesson.ts';
import { check } from './support/axe.ts';
import { crowd, openProjector } from './support/classroom.ts';
import { expect, PHONE, PROJECTOR, test } from './support/fixtures.ts';

/** No clock runs out, however slow the machine is. */
const untimed = { ...lesson, steps: lesson.steps.map(({ seconds: _, ...step }) => step) };

async function teach(server, teacher, settings) {
  const client = new RoomClient(`http://127.0.0.1:${server.port}`, {
    name: 'Ms Lee',
    settings: { mode: 'class', lesson: untimed, ...settings },
  });
  const { code } = await client.until();
  client.close();
  await teacher.page.goto(`${server.url}/r/${code}#token=${client.token}`);
  await teacher.page.locator('room-table').waitFor();
  return code;
}

test('a teacher clicks through a lesson from the projector, asks a question and makes teams', async ({
  person,
  server,
}) => {
  const [teacher, ben] = [await person(), await person(PHONE)];
  const code = await teach(server, teacher);
  await expect(teacher.page.locator('.note')).toHaveText('A private word');
  const projector = await openProjector(teacher, PROJECTOR);
  await ben.join(await teacher.link('Invite link'), 'Ben');
  const others = await crowd(server, code, ['Cy', 'Di', 'Eve']);

  async function click(words) {
    await teacher.isAnswered();
    await projector.page.keyboard.press('PageDown');
    await teacher.sees(words);
  }
  await click('Everyone plays their own board');
  await ben.guess('BBGG');
  await expect(teacher.page.locator('.tile').first()).toContainText('1 guess');
  const asked = teacher.page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => dialog.message()));
  await teacher.button('Previous step').click();
  expect(await asked).toContain('in the middle of this step');
  await click('The game has ended');
  await expect(ben.rows).toHaveCount(1);
  await click('How many codes still fit?');
  await ben.button('20').click();
  await others[0].send({ type: 'answer', option: 0 });
  await expect(projector.detail.last()).toHaveText('Answers so far: 2 of 4.');
  await check(ben, '.answers');
  await teacher.button('Show the answer').click();
  await expect(ben.detail).toHaveText('You were right!');
  await expect(projector.page.locator('.answers .right')).toHaveText(/20.*1 vote/s);
  await check(ben, '.answers .right');

  await teacher.button('Make teams').click();
  await teacher.isAnswered();
  await teacher.button('Next step').click();
  await ben.sees('Vote for the next move');
  await ben.jump(shortSolution[0]);
  await expect(ben.page.getByRole('list', { name: 'Your team’s votes' })).toContainText('1 vote');
  await check(ben, '.team-votes');
  await teacher.button('Play the leading votes').click();
  await expect(projector.page.getByRole('list', { name: 'Teams' })).toContainText('2 marbles');
  expect([...ben.received, ...projector.received].join()).not.toMatch(/private|RYOB/);
});

test('a student does homework on two devices, and gets a lost seat back', async ({ person, server }) => {
  const [teacher, phone, laptop, stranger] = [await person(), await person(PHONE), await person(), await person()];
  await teach(server, teacher, { homework: {} });
  const invitation = await teacher.link('Invite link');
  await phone.join(invitation, 'Sam');
  await phone.guess('RYOB');
  await check(phone, '.step-strip');
  await phone.button('Next step').click();
  await phone.button('Step 3: not opened').click();
  await phone.button('24').click();
  await expect(phone.detail).toHaveText('Not this time.');

  await laptop.page.goto(await phone.link('My link'));
  await laptop.button('Step 4: not opened').click();
  await laptop.jump(shortSolution[0]);
  await laptop.isAnswered();
  expect(laptop.page.url()).not.toContain('token');
  for (const each of [phone, laptop]) await each.page.close();

  await stranger.join(invitation, 'Sam');
  await expect(teacher.button('Sam (away)')).toBeVisible();
  await teacher.button('Sam (2)').click();
  await teacher.confirm('Give it back');
  await stranger.button('Step 4: begun').click();
  await stranger.sees('2 marbles left');
  await expect(teacher.page.getByRole('row', { name: /^Sam/ })).toHaveText(
    /solved.*begun.*not solved.*begun.*not opened/s,
  );
  await teacher.button('Close it now').click();
  await expect(stranger.detail).toHaveText('This homework has closed.');
  await stranger.sees('Homework');
  await expect(stranger.button(/^(Undo|Restart|Give up)$/)).toHaveCount(0);

  const latecomer = await person(PHONE);
  await latecomer.page.goto(invitation);
  await expect(latecomer.page.locator('room-door')).toContainText(/Homework: Clues\s*Closed: /);
  await expect(latecomer.button('Just watch')).toHaveCount(0);
  await check(latecomer);
  await latecomer.watch(teacher);
  await expect(latecomer.detail).toHaveText('Each student works alone, so there is nothing to watch.');
});

test('a student who gives up is not told that they ran out of guesses', async ({ person, server }) => {
  const [teacher, sam] = [await person(), await person(PHONE)];
  await teach(server, teacher, { homework: {} });
  await sam.join(await teacher.link('Invite link'), 'Sam');
  await sam.guess('BBGG');
  await sam.confirm('Give up');
  await sam.sees('You gave up');
  await expect(sam.detail).toHaveText('Ask your teacher for the code.');
  await expect(sam.page.locator('seat-card .card')).toHaveCount(0);
});
