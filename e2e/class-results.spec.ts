import { describeJump } from '../packages/words/src/index.ts';
import { codeOf, crowd, guess, jump, openProjector, play, vote } from './support/classroom.ts';
import { expect, gameOf, PHONE, PROJECTOR, test } from './support/fixtures.ts';

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const ON_ITS_SIDE = { width: 568, height: 320 };

async function startClass(person, choices) {
  const [teacher, student] = [await person(), await person(SMALL_PHONE)];
  await teacher.open('class', 'Teacher', choices);
  await student.join(await teacher.link('Invite link'), 'Sam');
  const projector = await openProjector(teacher, PROJECTOR);
  return { teacher, student, projector, everyone: [teacher, student, projector] };
}

test('every screen agrees on how each Mastermind vote, and the round, ended', async ({ person, server }) => {
  const { teacher, student, projector, everyone } = await startClass(person, {
    'I do': true,
    'Let students ask for hints': true,
  });
  await teacher.setCode('RYOB');
  const others = await crowd(server, codeOf(teacher), ['A', 'B', 'C', 'D', 'E', 'F']);
  await expect(projector.page.locator('.gathering mastermind-board')).toBeInViewport({ ratio: 1 });

  await test.step('a vote with no move', async () => {
    await teacher.button('Class vote').click();
    await teacher.pressTwice(teacher.button('Open a vote'), () => teacher.button('Close the vote').waitFor());
    await student.sees('Vote for the next move');
    await teacher.button('Close the vote').click();
    for (const each of everyone) await each.sees('Nobody voted');
    await teacher.button('Open a vote').click();
    await student.typeCode('OOOO');
    await student.sees('Your vote is in');
    await teacher.button('Cancel').click();
    for (const each of everyone) await each.sees('The vote was cancelled');
  });

  await test.step('the next vote begins with an empty row, and waits for a server that is down', async () => {
    await teacher.button('Open a vote').click();
    await expect.poll(() => student.draft()).toBe('....');
    await student.typeCode('PPPP');
    await expect(student.detail).toContainText('You chose Purple, Purple, Purple, Purple.');
    await expect(student.submit).toBeEnabled();
    await server.kill();
    await student.typeCode('GGGG');
    await expect(student.detail).toHaveText('Your vote is waiting for the server: Green, Green, Green, Green.');
    await server.start();
    await expect(student.detail).toContainText('You chose Green, Green, Green, Green.');
  });

  await test.step('a long tally leaves the row just played in sight, and then leaves every screen', async () => {
    for (const [index, other] of others.entries()) await play(other, vote(guess(`BBG${'BGOPRY'[index]}`)));
    await expect(teacher.detail).toHaveText('Votes so far: 7 of 7.');
    await teacher.button('Close the vote').click();
    for (const each of everyone) await expect(each.detail).toContainText('A tie: Green, Green, Green, Green was');
    await expect(student.rows.last()).toBeInViewport({ ratio: 0.95 });
    await teacher.button('Play').click();
    for (const { page } of everyone) await expect(page.locator('.tally')).toHaveCount(0);
  });

  await test.step('own boards', async () => {
    await teacher.button('Own boards').click();
    await teacher.button('Give everyone a board').click();
    await student.button('Hint').click();
    await expect(student.detail).toHaveClass('advice');
    await teacher.button('Pause everyone').click();
    await expect(student.detail).toHaveText('Look up: the teacher has something to say.');
    await teacher.button('Resume').click();
    await student.submit.waitFor();
    for (let peg = 0; peg < 4; peg++) await student.page.keyboard.press('Backspace');
    await student.guess('RYOB');
    await play(others[0], guess('PPPP'));
    await teacher.confirm('Play');
    for (const each of [teacher, projector]) await each.sees('1 student broke the code');
    await student.sees('You broke the code in 2 guesses');
    for (const each of everyone) await expect(each.detail).toHaveText('Played their own board: 2. Broke the code: 1.');
    await student.page.reload();
    await expect(student.rows).toHaveCount(2);
    await student.button('Review my game').click();
    await student.page.locator('mastermind-review .curve').waitFor();
  });

  await teacher.button('Report').click();
  await teacher.button('Open replay 1').click();
  await teacher.page.locator('mastermind-review').waitFor();
});

test('a solitaire lesson names the position, the tied jump and the best attempt that it shows', async ({
  person,
  server,
}) => {
  const { teacher, student, projector, everyone } = await startClass(person, { 'Marble Solitaire': true });
  const [first, second, third, fourth] = gameOf({ shape: 'english' });
  const namesakes = ['Maximilian Schneider', 'Maximilian Schröder', 'Maximilian Meyer'];
  const [other] = await crowd(server, codeOf(teacher), namesakes);

  await teacher.button('Class vote').click();
  await teacher.button('Open a vote').click();
  await play(other, vote(jump(first)));
  await student.sees('Vote for the next move');
  await student.jump({ from: [5, 3], to: [3, 3] });
  await expect(teacher.detail).toHaveText('Votes so far: 2 of 4.');
  await teacher.button('Close the vote').click();
  for (const each of everyone) {
    await expect(each.detail).toContainText(`A tie: ${describeJump(first)} was`);
    await expect(each.page.locator('class-board > .board .drawn')).toHaveCount(2);
  }
  await student.page.setViewportSize({ width: 640, height: 360 });
  await student.page.evaluate(() => scrollTo(0, 0));
  await student.page.locator('.outcome solitaire-board').waitFor();
  await expect(student.button('Let me try')).toBeInViewport({ ratio: 0.99 });
  await student.page.setViewportSize(SMALL_PHONE.viewport);

  await teacher.button('Play').click();
  await teacher.sees('31 marbles left');
  await teacher.jump(second);
  await teacher.sees('30 marbles left');
  await teacher.button('Explain').click();
  await teacher.button('Previous move').click();
  for (const each of everyone) await each.sees('31 marbles left');
  await teacher.button('Play').click();

  await teacher.button('Sam').click();
  await teacher.button('Hand them the board').click();
  await expect(student.button('Undo')).toBeDisabled();
  await student.jump(third);
  await expect(projector.detail).toHaveText('29 marbles left');
  await student.button('Undo').click();
  await expect(projector.detail).toHaveText('30 marbles left');
  await expect(student.button('Undo')).toBeDisabled();

  await teacher.button('Own boards').click();
  await teacher.button('Give everyone a board').click();
  await student.button('Restart').waitFor();
  await student.jump(third, fourth);
  await student.sees('28 marbles left');
  await student.button('Restart').click();
  await expect(teacher.button(/Sam\s*30 marbles\s*best 28/)).toBeVisible();

  await teacher.page.setViewportSize(ON_ITS_SIDE);
  await teacher.page.evaluate(() => scrollTo(0, 0));
  const tile = teacher.page.locator('.tile').first();
  await expect(tile).toBeInViewport({ ratio: 0.99 });
  await expect.poll(async () => (await tile.locator('svg').boundingBox()).height).toBeGreaterThan(60);
  const isCutShort = (parts) => parts.some((part) => part.scrollWidth > part.clientWidth);
  expect(await teacher.page.locator('.tile .name-part').evaluateAll(isCutShort)).toBe(false);

  await teacher.confirm('End the game');
  await expect(student.detail).toHaveText('Your best attempt: 28 marbles left.');
  await expect(projector.detail).toHaveText('The best attempt in the class: 28 marbles left.');
  await student.button('Review my game').click();
  await expect(student.page.getByText('This is your best attempt.')).toBeVisible();
});

test('a teacher keeps their seat and their saved link, and is told what could not be done', async ({
  person,
  server,
}) => {
  const [teacher, phone] = [await person(), await person(PHONE)];
  const { page } = teacher;
  const asksBeforeClosing = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await teacher.open('class', 'Teacher');
  await crowd(server, codeOf(teacher), ['Sam']);

  await teacher.button('Sam').click();
  await page.getByLabel('New name').fill('   ');
  await page.keyboard.press('Enter');
  await expect(page.locator('.student').getByRole('alert')).toHaveText(
    'A name cannot be blank, so it was not changed.',
  );
  await expect(teacher.button('Sam')).toBeVisible();

  await expect(page.getByText('closing this tab loses the class')).toBeVisible();
  expect(await asksBeforeClosing()).toBe(true);
  await teacher.confirm('Show my link');
  const saved = await teacher.link('Teacher link');
  await expect.poll(asksBeforeClosing).toBe(false);
  await page.reload();
  await teacher.confirm('Show my link');
  expect(await teacher.link('Teacher link')).toBe(saved);

  await server.kill();
  await page.getByText('Reconnecting…').waitFor();
  await teacher.confirm('Delete the class');
  await expect(page.getByText('The class still exists')).toBeInViewport();
  await server.start();

  await teacher.button('Report').click();
  await page.getByRole('rowheader', { name: 'Sam' }).waitFor();
  await phone.page.goto(saved);
  await phone.button('Use this device').click();
  await expect(page.getByText('This seat has moved to another device.')).toBeVisible();
  expect(await page.evaluate(() => sessionStorage.pegroom)).not.toContain(saved.slice(-32));
});
