import { gzipSync } from 'node:zlib';
import { bestFinish, nextGuess } from '../packages/solver/src/index.ts';
import { describeJump } from '../packages/words/src/index.ts';
import { check } from './support/axe.ts';
import { openProjector } from './support/classroom.ts';
import { expect, gameOf, PHONE, test } from './support/fixtures.ts';
import { keyJump, tabTo } from './support/keyboard.ts';

const LONG_NAME = 'W'.repeat(40);

const phones = (person, count) => Promise.all(Array.from({ length: count }, () => person(PHONE)));

test(`the screens outside a room fit a 360 px phone and pass axe, in light and in dark`, async ({ person }) => {
  const [ada, ben] = await phones(person, 2);
  for (const path of ['new/friend', 'new/computer', 'new/run', 'new/run?puzzles', 'new/class', 'open', 'nothing']) {
    await ada.page.goto(`${ada.homeUrl}/${path}`);
    await check(ada);
  }
  await ada.open('run', LONG_NAME);
  await ada.page.getByLabel('List it on the home page').check();
  await ada.isAnswered();
  const home = await person({ beside: ada });
  await home.page.goto(ada.homeUrl);
  await check(home, 'text=Live now');
  await ben.page.goto(await ada.link('Board-only link'));
  await check(ben, 'solitaire-board');
});

test(`so do a match's screens`, async ({ person }) => {
  const [ada, ben, eve] = await phones(person, 3);
  await ada.open('friend', LONG_NAME, { Pegs: 7, Guesses: 50, 'Allow hints': true, 'Time for each move': 300 });
  await check(ada);
  await ben.page.goto(await ada.link('Invite link'));
  await check(ben, 'room-door');
  await ben.giveName(LONG_NAME);
  await ada.typeCode('BGOPRYB');
  await ben.guess('BBBBGGG', 'BBBBGGG');
  await ben.page.keyboard.type('r1-g');
  await ben.button('Move to another device').tap();
  await eve.watch(ada);
  await eve.button('Meter').tap();
  await ben.link('Seat link');
  for (const each of [ada, ben, eve]) await check(each, 'mastermind-board');
  await eve.button('Let me try').tap();
  await check(eve, '.tray');
  await eve.page.goto(await ben.link('Seat link'));
  await check(eve, 'room-door');
  await ben.confirm('Resign');
  await check(ada, '.series');
  await ada.button('Review').tap();
  await ada.button('Next move').tap();
  await check(ada, '.clashing');
});

test(`and those of a run and a class`, async ({ person }) => {
  const [ada, ben] = await phones(person, 2);
  await ada.open('run', LONG_NAME, { Triangle: true });
  await ben.watch(ada);
  await ben.button('Meter').tap();
  await ada.button('Hint').tap();
  await check(ada, '.advice');
  await ada.jump(...gameOf({ shape: 'triangular' }));
  await check(ben, '.dot.mistake');
  await ada.button('Review').tap();
  await ben.page.goto(await ada.link('Replay link'));
  await check(ben, '.curve');
  await ben.button('Let me try').tap();
  await check(ben, 'try-out .board');

  await ada.open('class', LONG_NAME, { 'Marble Solitaire': true, Size: 5 });
  await ben.join(await ada.link('Invite link'), LONG_NAME);
  for (const each of [ada, ben]) {
    await each.button('Zoom in').tap();
    await check(each);
  }
});

test(`and a lesson's`, async ({ person }) => {
  const [teacher, student] = await phones(person, 2);
  await teacher.open('class', LONG_NAME, { Pegs: 7, 'I do': true });
  await teacher.setCode('RRYYBBG');
  const projector = await openProjector(teacher, PHONE);
  await student.join(await teacher.link('Invite link'), LONG_NAME);
  await teacher.guess('BBGGOOP');
  await teacher.page.locator('.roster button').tap();
  await teacher.button('Explain').tap();
  await teacher.button('Mark guess 1').tap();
  await check(teacher, '.marked');
  await teacher.button('Class vote').tap();
  await teacher.button('Open a vote').tap();
  await student.typeCode('BBGGOOP');
  await student.sees('Your vote is in');
  await teacher.button('Close the vote').tap();
  for (const each of [teacher, student, projector]) await check(each, '.tally');
  await teacher.button('Own boards').tap();
  await teacher.button(/Give everyone a board/).tap();
  await check(teacher, '.tile');
  await teacher.button('Report').tap();
  await check(teacher, 'table');
});

test('a whole round of Mastermind is played by keyboard alone, and every move is announced', async ({ person }) => {
  const ada = await person();
  await ada.page.goto(ada.homeUrl);
  await tabTo(ada, ada.button('Play now: Play the computer'));
  await ada.page.keyboard.press('Enter');
  for (let rows = []; rows.at(-1)?.black !== 4; rows = await ada.readRows()) {
    await ada.guess(nextGuess({ pegs: 4, colors: 'BGOPRY', repeats: true }, rows).guess);
    await expect(ada.spoken).toContainText(await ada.rows.last().getAttribute('aria-label'));
  }
  await expect(ada.spoken).toContainText('You broke the code');
  await tabTo(ada, ada.button('Next round'));
  await ada.page.keyboard.press('Enter');
  await ada.typeCode('YOPY');
  await expect(ada.spoken).toContainText(
    /Yellow, Orange, Purple, Yellow. Result: 4 black pegs.*(wins? the match|A draw)/,
  );
});

test('so is a whole game of solitaire', async ({ person }) => {
  const ada = await person();
  await ada.page.goto(ada.homeUrl);
  await tabTo(ada, ada.button('Play now: Start a solitaire run'));
  await ada.page.keyboard.press('Enter');
  await tabTo(ada, ada.cell([3, 3]));
  for (const jump of bestFinish('english', 'OOO\nOOO\nOOOOOOO\nOOO_OOO\nOOOOOOO\nOOO\nOOO', { budgetMs: 30_000 })
    .line) {
    await keyJump(ada, jump);
    await expect(ada.spoken).toContainText(`Jump from ${describeJump(jump)}.`);
  }
  await expect(ada.spoken).toContainText('One marble left');
});

test('each game explains its rules with a worked example', async ({ person }) => {
  const ada = await person(PHONE);
  for (const [kind, pictures] of [
    ['run', ['Marble, marble, hole', 'Hole, hole, marble']],
    ['computer', ['Example code: Blue, Red, Green, Yellow', 'Example guess: Purple, Red, Blue, Orange']],
  ]) {
    await ada.open(kind, 'Ada');
    for (const name of pictures) await expect(ada.page.getByRole('img', { name })).toBeVisible();
  }
  await expect(ada.page.locator('.example .key')).toHaveClass([/black/, /white/, /key\s*$/, /key\s*$/]);
});

test("a room's first load is at most 100 KiB of compressed script, and the solver waits until it is asked", async ({
  person,
}) => {
  for (const kind of ['run', 'computer', 'class']) {
    const ada = await person();
    if (kind === 'class') {
      const teacher = await person();
      await teacher.open(kind, 'Teacher', { 'Let students ask for hints': true });
      await teacher.button('Class vote').click();
      await teacher.button('Open a vote').click();
      await ada.join(await teacher.link('Invite link'), 'Ada');
    } else {
      await ada.open(kind, 'Ada');
    }
    // Or a script that is still on its way would be counted, and then lost in the reload.
    await ada.button('Hint').waitFor();
    const scripts = [];
    ada.page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
    await ada.page.reload({ waitUntil: 'networkidle' });
    await ada.button('Hint').waitFor();
    const sizes = await Promise.all(scripts.map(async (script) => gzipSync(await script.body()).length));
    const total = sizes.reduce((sum, size) => sum + size, 0);
    expect(total).toBeGreaterThan(10 * 1024);
    expect(total).toBeLessThanOrEqual(100 * 1024);

    const solverLoads = () => scripts.filter((script) => script.url().includes('/worker-'));
    expect(solverLoads()).toEqual([]);
    await ada.button('Hint').click();
    await expect.poll(solverLoads).toHaveLength(1);
  }
});
