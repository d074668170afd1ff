import { readFile } from 'node:fs/promises';
import { codeOf, crowd, guess, jump, openProjector, play, vote } from './support/classroom.ts';
import { expect, gameOf, LAPTOP, PHONE, PROJECTOR, test } from './support/fixtures.ts';

const SECRET = 'RYOB';
const labelsOf = (list) => list.getByRole('img').evaluateAll((all) => all.map((each) => each.ariaLabel));

test('a whole lesson, in all three ways, outlasts the teacher’s tab and the server', async ({ person, server }) => {
  let teacher = await person(LAPTOP);
  const [zoe, sam, late, spectator] = [await person(PHONE), await person(PHONE), await person(PHONE), await person()];

  await teacher.giveSolverTime();
  await teacher.open('class', 'Teacher', { 'I do': true, Guesses: 5 });
  const code = codeOf(teacher);
  const projector = await openProjector(teacher, PROJECTOR);
  expect(projector.page.url()).toBe(`${server.url}/projector/${code}`);
  expect(await projector.page.evaluate(() => [isSecureContext, sessionStorage.pegroom])).toEqual([false, undefined]);
  await teacher.confirm('Show my link');
  const privateLink = await teacher.link('Teacher link');
  await teacher.button('Hide the link').click();

  await test.step('students get in by what the projector shows', async () => {
    const shown = await projector.page.locator('.share-code').textContent();
    const address = await projector.page.locator('.share-address strong').textContent();
    for (const [student, name] of [
      [zoe, 'Zoë'],
      [sam, "O'Neil, Sam"],
    ]) {
      await student.page.goto(`http://${address}`);
      await student.page.getByLabel('Have a room code?').fill(shown.toLowerCase());
      await student.page.keyboard.press('Enter');
      await student.giveName(name);
    }
  });
  const [formula, li, twin] = await crowd(server, code, ['=1+1', '李明', 'zoë']);
  await expect(projector.page.getByRole('list', { name: 'Students' }).getByRole('listitem')).toHaveText([
    'zoë (2)',
    '李明',
    '=1+1',
    "O'Neil, Sam",
    'Zoë',
  ]);
  await spectator.watch(teacher);

  await test.step('broadcast', async () => {
    await teacher.headline.click();
    await teacher.setCode(SECRET);
    await teacher.guess('BBGG');
    await teacher.button('Explain').click();
    await teacher.button('Mark guess 1').click();
    for (const { page } of [zoe, projector]) await expect(page.locator('.row.marked')).toHaveText(/1\s*B\s*B\s*G\s*G/);
    await teacher.button('Previous move').click();
    for (const each of [zoe, projector]) await expect(each.rows).toHaveCount(0);
    await teacher.button('Next move').click();
    await expect(teacher.rows).toHaveCount(1);
    await teacher.button('Computer’s move').click();
    for (const each of [zoe, projector]) await expect(each.detail).toContainText('of the 256 codes that fit');

    await teacher.button("O'Neil, Sam").click();
    await teacher.button('Hand them the board').click();
    await projector.sees("O'Neil, Sam has the board");
    await zoe.sees('A student has the board');
    await sam.guess('ROPG');
    await teacher.button(/Take the board back/).click();
    await sam.sees('Teacher is guessing');
  });

  await test.step('a class vote, with the teacher’s tab closed and the server killed in the middle', async () => {
    await teacher.button('Class vote').click();
    await teacher.button('Open a vote').click();
    await zoe.typeCode('YRBO');
    await zoe.sees('Your vote is in');
    await teacher.page.close();
    await play(formula, vote(guess('RYBO')));
    await server.kill();
    await sam.typeCode('YRBO');
    await server.start();
    await expect(projector.detail).toHaveText('Votes so far: 3 of 5.');
    expect(sam.received.join()).not.toContain('RYBO');

    teacher = await person(PHONE);
    await teacher.page.goto(privateLink);
    await teacher.button('Use this device').click();
    await teacher.button('Close the vote').click();
    for (const { page } of [zoe, projector]) {
      const tally = page.getByRole('list', { name: 'Tally' });
      await expect(tally.getByRole('listitem')).toHaveText([/2 votes\s*✗ row 2/, /1 vote\s*$/]);
      expect(await labelsOf(tally)).toEqual(['Yellow, Red, Blue, Orange', 'Red, Yellow, Blue, Orange']);
      await expect(page.locator('.verdict')).toHaveText('Votes that fitted every clue: 1 of 3');
    }
  });

  await test.step('own boards', async () => {
    await teacher.button('Own boards').click();
    await teacher.button('Give everyone a board').click();
    await teacher.page.locator('.tile').first().waitFor();
    await late.page.goto(`${server.url}/r/${code}`);
    await expect(late.page.getByRole('alert')).toContainText('locked');

    await zoe.guess('RYBO', SECRET);
    await zoe.sees('You broke the code in 5 guesses');
    await teacher.button('Pause everyone').click();
    await sam.sees('Everyone is paused');
    await expect(sam.button('Guess')).toHaveCount(0);
    await teacher.button('Resume').click();
    await sam.guess('GGGG');
    await sam.page.reload();
    await sam.guess('PPPP');
    await sam.sees('You are out of guesses');
    const tiles = teacher.page.locator('.tile');
    await expect(tiles.nth(3)).toHaveText(/O'Neil, Sam\s*Not solved\s*✗2/);
    await expect(tiles.last()).toHaveText(/Zoë\s*Solved in 5/);

    await tiles.last().click();
    await expect(projector.page.locator('.spotlight-caption')).toContainText('Zoë');
    for (const each of [projector, spectator])
      await expect(each.rows.last()).toHaveAccessibleName(/hidden. Result: 4 black/);
    await projector.page.reload();
    await expect(projector.rows).toHaveCount(5);
    for (const each of [sam, late, projector, spectator]) expect(each.received.join()).not.toContain(SECRET);
    for (const each of [sam, late, spectator]) expect(each.received.join()).not.toMatch(/Zoë|李明/);

    await teacher.confirm('End the game');
    for (const { page } of [sam, projector]) await expect(page.locator('.shield')).toHaveText(/R\s*Y\s*O\s*B/);
    await sam.button('Review my game').click();
    await sam.page.locator('mastermind-review .curve').waitFor();
  });

  await test.step('a second game, which a latecomer joins', async () => {
    await teacher.button('Another game').click();
    await teacher.page.getByLabel('Marble Solitaire').check();
    await teacher.page.getByLabel('Triangle').check();
    await teacher.button('Start this game').click();
    await teacher.sees('14 marbles left');
    await late.giveName('Late');
    const [first, second, third] = gameOf({ shape: 'triangular' });
    await teacher.button('Class vote').click();
    await teacher.button('Open a vote').click();
    await sam.sees('Vote for the next move');
    await sam.jump(first);
    await play(li, vote(jump(first)));
    await expect(teacher.detail).toHaveText('Votes so far: 2 of 6.');
    await teacher.button('Close the vote').click();
    await expect(projector.page.locator('.verdict')).toHaveText('Votes that kept the board solvable: 2 of 2');
    await late.sees('The class has voted');

    await teacher.button('Own boards').click();
    await teacher.button('Give everyone a board').click();
    await late.button('Undo').waitFor();
    await late.jump(second, third);
    await expect(teacher.button(/Late\s*11 marbles/)).toBeVisible();
    await zoe.button('Undo').waitFor();
    expect(await zoe.marbles()).toEqual(first.marbles);
    const { view } = await twin.until(({ view }) => view.game.kind === 'solitaire' && view.lesson.boards);
    expect(view.game.jumps).toHaveLength(1);
  });

  await test.step('the report', async () => {
    await teacher.button('Report').click();
    const row = teacher.page.getByRole('group', { name: /^Game 1/ }).getByRole('row', { name: /^O'Neil/ });
    await expect(row.getByRole('cell')).toHaveText(['Own board', 'Not solved', '3', /\d:\d\d/, '1', '4']);
    const download = teacher.page.waitForEvent('download');
    await teacher.button('Download CSV').click();
    const csv = await readFile(await (await download).path(), 'utf8');
    const [mastermind, solitaire] = ['1,Mastermind 4 pegs 6 colours 5 guesses', '2,Solitaire triangular size 5'];
    expect(csv).toMatch(/,Replay,Step,Step title,Date,Played\r\nZoë,.*,1,,,\d{4}-\d\d-\d\d,BBGG ROPG YRBO RYBO RYOB\r/);
    const firstColumns = csv.replace(/(,[^,\r]*){4}\r/g, '\r');
    expect(firstColumns.replace(/,\d+(,\d+,\d*,\d*\r)/g, ',SECONDS$1').split('\r\n')).toEqual([
      '\ufeffStudent,Game,Rules,Part,Result,Marbles left,Moves,Seconds,Votes,Contradictions,Replay',
      `Zoë,${mastermind},own board,won,,2,SECONDS,1,2,1`,
      `Zoë,${solitaire},watched,unfinished,13,0,,0,,`,
      `"O'Neil, Sam",${mastermind},own board,lost,,3,SECONDS,1,4,1`,
      `"O'Neil, Sam",${solitaire},voted,unfinished,13,0,,1,,`,
      `'=1+1,${mastermind},voted,unfinished,,0,,1,0,1`,
      `'=1+1,${solitaire},watched,unfinished,13,0,,0,,`,
      `李明,${mastermind},watched,unfinished,,0,,0,0,1`,
      `李明,${solitaire},voted,unfinished,13,0,,1,,`,
      `zoë (2),${mastermind},watched,unfinished,,0,,0,0,1`,
      `zoë (2),${solitaire},watched,unfinished,13,0,,0,,`,
      `Late,${mastermind},absent,,,0,,0,,1`,
      `Late,${solitaire},own board,unfinished,11,2,SECONDS,0,,`,
      '',
    ]);
  });

  await teacher.button('Back to the game').click();
  await teacher.confirm('Delete the class');
  for (const each of [teacher, zoe, projector, spectator]) await each.sees('This room is gone');
  expect(await zoe.page.evaluate(() => localStorage.pegroom)).not.toContain('Zoë');
});
