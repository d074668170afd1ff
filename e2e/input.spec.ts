import { expect, LAPTOP, PHONE, startMatch, test } from './support/fixtures.ts';
import { tabTo } from './support/keyboard.ts';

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
  await tabTo(ada, ada.cell([3, 3]));
  await press('ArrowUp', 'ArrowUp', 'Enter', 'ArrowDown', 'ArrowDown', 'Space');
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
  const remarks = await ada.record('.remark');

  await ada.button('Red').dragTo(ada.button('Hole 3: empty'));
  await ada.button('Hole 1: empty').click();
  await ada.button('Blue').click();
  await ada.page.keyboard.type('x');
  await expect.poll(remarks).toContain('X is not a colour here');
  await ada.page.keyboard.type('r');
  await expect.poll(remarks).toContain('may not repeat');
  await ada.page.keyboard.type('g\n');
  await expect.poll(remarks).toContain('Fill all 4 holes');
  await ada.page.keyboard.type('o');
  await ada.page.keyboard.press('Backspace');
  await ada.page.keyboard.type('Y\n');
  await expect(ada.spoken).toContainText('Guess 1: Blue, Green, Red, Yellow. Result: ');
});

test('pegs are held, rows reused and colours struck out by touch, and a reload keeps it all', async ({ person }) => {
  const { ada, ben } = await startMatch(person);
  for (const color of ['Red', 'Green', 'Green', 'Blue']) await ben.button(color).tap();
  await ben.button('Notes').tap();
  await ben.button('Hole 1: Red').tap();
  await ben.button('Green').tap();
  await ben.button('Guess').tap();
  await expect.poll(() => ben.draft()).toBe('R...');
  await ben.button('Purple').tap();

  await ben.page.reload();
  await expect.poll(() => ben.draft()).toBe('RP..');
  await expect(ben.button('Green, struck out')).toBeVisible();
  for (const _ of [1, 2]) await ben.button('Take back').tap();
  await expect(ben.button('Hole 1: Red, held')).toBeVisible();
  await ben.button('Reuse guess 1').tap();
  await expect.poll(() => ben.draft()).toBe('RGGB');
  expect(await ada.page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toMatch(/slots|RYOB/);
});

test('a phone on its side shows the colours and the row together', async ({ person }) => {
  const ada = await person({ ...PHONE, viewport: { width: 700, height: 360 } });
  await ada.open('computer', 'Ada');
  for (const name of ['Hole 1: empty', 'Blue', 'Guess']) await expect(ada.button(name)).toBeInViewport({ ratio: 0.9 });
});

test('the same is done by keys', async ({ person }) => {
  const { ben } = await startMatch(person, {}, LAPTOP);
  await ben.page.keyboard.type('-p-rggb14\n');
  await expect.poll(() => ben.draft()).toBe('R..B');
  await expect(ben.button('Purple, struck out')).toBeVisible();
  await ben.guess('YY');
  for (const [key, draft] of [
    ['ArrowUp', 'RYYB'],
    ['ArrowUp', 'RGGB'],
    ['ArrowDown', 'RYYB'],
  ]) {
    await ben.page.keyboard.press(key);
    await expect.poll(() => ben.draft()).toBe(draft);
  }
});

test('with 10 pegs, 26 colours and 50 rows, a phone keeps the row and every control in sight', async ({ person }) => {
  const ada = await person(PHONE);
  await ada.setUp('run', 'Ada', { Mastermind: true, Pegs: 10, Guesses: 50 });
  await ada.page.getByText('Colours: 6 chosen').click();
  for (const swatch of await ada.page.locator('.swatches input').all()) await swatch.check();
  await ada.start();
  await ada.guess(...Array.from({ length: 30 }, (_, row) => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'[row % 26].repeat(10)));
  for (const name of ['Hole 1: empty', 'Hole 10: empty', 'Blue', 'Zinc', 'Hint', 'Guess'])
    await expect(ada.button(name)).toBeInViewport({ ratio: 0.9 });
  await ada.tapCode('ZYXWVUTSRQ');
  await expect(ada.rows).toHaveCount(31);
});

test('a phone on its side gives the marbles the height that their buttons would take', async ({ person }) => {
  const ada = await person({ ...PHONE, viewport: { width: 700, height: 360 } });
  await ada.open('run', 'Ada');
  await expect(ada.button('Hint')).toBeInViewport({ ratio: 1 });
  await expect(ada.cell([6, 3])).toBeInViewport({ ratio: 1 });
  const [undo, lowest] = [await ada.button('Undo').boundingBox(), await ada.cell([6, 3]).boundingBox()];
  expect(lowest.y).toBeGreaterThan(undo.y);
});
