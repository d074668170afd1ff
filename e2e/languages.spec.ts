import { expect, PHONE, test } from './support/fixtures.ts';

test('each device in a class speaks its own language, in hints and refusals too', async ({ person }) => {
  const teacher = await person();
  const [ana, jonas] = [await person({ ...PHONE, locale: 'es-MX' }), await person({ ...PHONE, locale: 'de-AT' })];
  await teacher.open('class', 'Teacher');
  for (const [{ page }, label, refusal] of [
    [ana, 'Tu nombre', /40 caracteres/],
    [jonas, 'Dein Name', /40 Zeichen/],
  ]) {
    await page.goto(await teacher.link('Invite link'));
    await page.getByLabel(label).fill('n'.repeat(41));
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toHaveText(refusal);
    await page.getByLabel(label).fill(label);
    await page.keyboard.press('Enter');
  }

  await teacher.button('Explain').click();
  await teacher.button('Computer’s move').click();
  await expect(teacher.detail).toContainText('of the 1,296 codes');
  await expect(ana.detail).toContainText('1296 códigos');
  await expect(jonas.detail).toContainText(/1\.296 .*Codes/);
  await expect(jonas.page.locator('html')).toHaveAttribute('lang', 'de');
});

test('a chosen language takes effect in mid-game, and outlasts a reload', async ({ person }) => {
  const ada = await person(PHONE);
  await ada.open('run', 'Ada');
  await ada.page.getByLabel('Language').selectOption('de');
  await ada.sees(/32 Murmeln/);
  await ada.page.reload();
  await ada.sees(/32 Murmeln/);
  await ada.cell([0, 2]).tap();
  await expect(ada.page.getByRole('alert')).toContainText('Murmel');
});
