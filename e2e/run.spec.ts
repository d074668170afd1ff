import { expect, gameOf, PHONE, test } from './support/fixtures.ts';

for (const [shape, title] of [
  ['english', 'English'],
  ['european', 'European'],
  ['triangular', 'Triangle'],
]) {
  test(`a run on the ${shape} board is played to its end for two spectators, one of them late`, async ({ person }) => {
    const [ada, early, late] = [await person(), await person(PHONE), await person()];
    await ada.open('run', 'Ada', { [title]: true });
    await early.watch(ada);
    const audience = [early];
    const game = gameOf({ shape });

    for (const [index, step] of game.entries()) {
      if (index === Math.floor(game.length / 2)) {
        await late.watch(ada);
        audience.push(late);
      }
      await ada.jump(step);
      for (const each of [ada, ...audience]) await expect.poll(() => each.marbles()).toEqual(step.marbles);
    }

    for (const each of [ada, early, late]) await each.sees(`Game over: ${game.at(-1).marbles.length} marbles left`);
    await expect(ada.page.getByText('2 watching')).toBeVisible();
    await expect(late.button('Play again')).toHaveCount(0);
    await ada.button('Play again').click();
    await late.sees(`${game[0].marbles.length + 1} marbles left`);
  });
}

test('the hole is chosen on the board, and a start with no first jump says so', async ({ person }) => {
  const ada = await person();
  await ada.setUp('run', 'Ada', { Triangle: true, Size: 4 });
  await ada.cell([2, 1]).click();
  await expect(ada.page.getByRole('alert')).toContainText('no first jump');
  await ada.cell([1, 0]).click();
  await ada.button('Start the run').click();
  await ada.sees('9 marbles left');
  await expect(ada.cell([1, 0])).toHaveAccessibleName('Hole, row 2, column 1');
});
