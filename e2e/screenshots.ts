// `npm run screenshots`: takes the pictures in the docs from a real server.
import { gameOf, test } from './support/fixtures.ts';

const save = ({ page }, name) => page.screenshot({ path: `docs/images/${name}.jpg`, quality: 85, caret: 'hide' });

test('a match, its review and a run', async ({ person }) => {
  const device = { viewport: { width: 1280, height: 720 } };
  const [ada, ben] = [await person(device), await person({ ...device, colorScheme: 'dark' })];
  await ben.open('friend', 'Ben');
  await ada.join(await ben.link('Invite link'), 'Ada');
  await ben.typeCode('RYOB');
  await ada.guess('BBGG', 'ROPG', 'YRBO', 'RYPB');
  await ada.page.keyboard.type('ry');
  await ada.headline.click();
  await save(ada, 'match');
  await ada.guess('OB');
  await ada.button('Review').click();
  await ada.page.locator('.curve').waitFor();
  await ada.button('Next move').click();
  await save(ada, 'review');

  const game = gameOf({ shape: 'english' });
  await ben.open('run', 'Ben');
  await ada.watch(ben);
  await ben.jump(...game.slice(0, 9));
  await ben.page.getByText('1 watching').waitFor();
  await ben.sees('23 marbles left');
  await ben.cell(game[9].from).click();
  await save(ben, 'run');
});
