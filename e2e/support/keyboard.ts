import { expect } from '@playwright/test';

export async function tabTo({ page }, target) {
  await target.waitFor();
  for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
    expect(presses, 'presses of Tab').toBeLessThan(60);
    await page.keyboard.press('Tab');
  }
}

/** By the arrow keys and Enter, from whichever cell has the focus. */
export async function keyJump({ page }, { from, to }) {
  for (const [row, column] of [from, to]) {
    for (;;) {
      const at = (await page.evaluate(() => document.activeElement.dataset.cell)).split(',').map(Number);
      if (at[0] !== row) await page.keyboard.press(at[0] < row ? 'ArrowDown' : 'ArrowUp');
      else if (at[1] !== column) await page.keyboard.press(at[1] < column ? 'ArrowRight' : 'ArrowLeft');
      else break;
    }
    await page.keyboard.press('Enter');
  }
}
