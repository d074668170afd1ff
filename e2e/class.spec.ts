import { expect, gameOf, PHONE, PROJECTOR, test } from './support/fixtures.ts';

test('a teacher broadcasts each game to 30 students', async ({ person }) => {
  const teacher = await person(PROJECTOR);
  const students = [];
  while (students.length < 30) students.push(await person(PHONE));

  async function gather() {
    const code = (await teacher.page.locator('.share-code').first().textContent()).toLowerCase();
    for (const [index, student] of students.entries()) {
      await student.page.goto(student.homeUrl);
      await student.page.getByLabel('Have a room code?').fill(code);
      await student.page.keyboard.press('Enter');
      await student.giveName(`Student ${index + 1}`);
    }
    await expect(teacher.page.getByRole('list', { name: 'Students' }).getByRole('listitem')).toHaveText(
      students.map((_, index) => `Student ${index + 1}`),
    );
  }

  await teacher.open('class', 'Teacher', { Pegs: 7, 'I do': true });
  await gather();
  const shield = teacher.page.locator('.shield');
  await teacher.page.keyboard.type('brgryop');
  await expect(shield).toHaveText(/^(\s*\?){7}\s*$/);
  await teacher.page.keyboard.press('Enter');
  await teacher.sees('Your turn');
  await teacher.guess('BBGGOOP');
  await expect(shield).toHaveText(/^(\s*\?){7}\s*$/);
  for (const student of students) {
    await expect.poll(() => student.readRows()).toEqual([{ guess: 'BBGGOOP', black: 4, white: 0 }]);
    expect(student.received.join()).not.toContain('BRGRYOP');
  }
  await teacher.button('Hold to see the code').hover();
  await teacher.page.mouse.down();
  await expect(shield).toHaveText(/B\s*R\s*G\s*R\s*Y\s*O\s*P/);
  await teacher.page.mouse.up();
  await teacher.guess('BRGRYOP');
  for (const student of students) await student.sees('The class broke the code in 2 guesses');

  await teacher.open('class', 'Teacher', { 'Marble Solitaire': true, Triangle: true });
  await gather();
  for (const step of gameOf({ shape: 'triangular' })) {
    await teacher.jump(step);
    for (const student of students) await expect.poll(() => student.marbles()).toEqual(step.marbles);
  }
  for (const student of students) await student.sees('Game over');
});

test('a name is only ever text', async ({ person }) => {
  const [teacher, student] = [await person(), await person()];
  const name = '<img src=x onerror=alert(1)>';
  await teacher.open('class', name);
  await student.page.goto(await teacher.link('Invite link'));
  await student.sees(`Join ${name}’s class`);
  await student.page.getByLabel('Your name').fill('n'.repeat(41));
  await student.page.keyboard.press('Enter');
  await expect(student.page.getByRole('alert')).toHaveText('A name has at most 40 characters.');
  await student.giveName(name);
  await expect(teacher.page.getByRole('list', { name: 'Students' })).toHaveText(name);
});
