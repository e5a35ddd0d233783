import { expect, test } from '@playwright/test';
import { answered, box, glance, group, openFile, press, turnTo } from './helpers.ts';

test('units are found by typing, and upgrades are chips in their slots', async ({ page }) => {
  await page.goto('#/units');
  await expect(group(page, 'Cards').getByRole('listitem')).toHaveText([/cards.json/, /Choose it/]);
  const attacker = group(page, 'Attacker');
  await box(attacker, 'Find a unit').fill('storm');
  await attacker.getByRole('button', { name: /^Stormtroopers/ }).click();
  await attacker.getByLabel('Heavy weapon').selectOption('T-21 Stormtrooper (20)');
  await group(page, 'Defender')
    .getByRole('button', { name: /^AT-RT/ })
    .click();
  await expect(attacker).toContainText('62 points');
  await answered(page);
  await press(attacker, 'Take off Heavy weapon T-21 Stormtrooper (20)');
  await expect(attacker).toContainText('42 points');
});

test('a unit that shares its name is picked from a list, and shown by that name', async ({
  page,
}) => {
  const walker = (faction: string, cost: number): object => ({
    ...{ cardType: 'unit', cardName: 'AT-RT', faction, cost },
    stats: { hp: 6, defense: 'w' },
  });
  await page.goto('#/units?range=2&defender=AT-RT');
  const cards = { ao: walker('rebels', 54), mb: walker('republic', 60) };
  await openFile(page, 'Choose the card file', 'cards.json', JSON.stringify(cards));
  const defender = group(page, 'Defender');
  await defender.getByRole('button', { name: 'AT-RT (54) Rebels' }).click();
  await expect(defender.locator('p').first()).toHaveText(/^AT-RT\s*Rebels, 54 points$/);
});

test('a unit that cannot reach says so at the top', async ({ page }) => {
  await page.goto('#/units?attacker=Stormtroopers&defender=AT-RT&range=5');
  await expect(glance(page)).toContainText('No attack no weapon of Stormtroopers reaches range 5');
});

test('half a list and a photo each get one plain message', async ({ page }) => {
  await page.goto('#/legion-match');
  await page.getByLabel('Paste my list').fill('{"listname": "Mine", "units": [{"name": "Storm');
  const error = group(page, 'My list').getByRole('alert');
  await expect(error.locator('p')).toHaveCount(1);
  await expect(error).toContainText('it ends too soon');
  await expect(error).not.toContainText(/parse|syntax|exception/i);
  await openFile(page, 'Choose the card file', 'photo.jpg', Buffer.from([0xff, 0xd8, 0xff, 0xe0]));
  await expect(group(page, 'Cards').getByRole('alert')).toHaveText(/^photo.jpg is not a text file/);
});

test('lists are summed up, swapped and cleared, and the matrix can be read', async ({ page }) => {
  await page.goto('#/legion-match');
  await press(page, 'Try two small lists');
  await expect(group(page, 'My list')).toContainText('4 units, 261 points');
  await press(page.getByRole('form'), 'Swap sides');
  await expect(group(page, 'Their list')).toContainText('4 units, 261 points');
  await turnTo(page, 'Chart');
  const name = page.locator('.report svg text', { hasText: 'AT-RT' }).first();
  expect((await name.boundingBox())?.height).toBeGreaterThanOrEqual(11);
  await turnTo(page, 'Edit');
  await press(group(page, 'My list'), 'Clear');
  await expect(glance(page)).toContainText('Paste two lists');
});

test("upgrades are ranked against the enemy's list", async ({ page }) => {
  await page.goto('#/legion-upgrades?attacker=Stormtroopers&range=4');
  await group(page, 'Against').getByLabel('Their list').check();
  await page.getByLabel('Paste their list').fill('AT-RT\nRebel Troopers');
  await expect(glance(page)).toContainText('is best');
  await turnTo(page, 'Chart');
  // The T-21 does not reach so far, and so comes last.
  await expect(page.locator('figure').first()).toContainText(
    /0\.00\s*T-21 Stormtrooper \(20\)\s*$/,
  );
});

test("a card's name stays text, and a suggestion can be tapped", async ({ page }) => {
  const name = '<img src=x onerror=alert(1)>';
  const cards = [name, 'Wall']
    .map((each) => `[[card]]\nname = "${each}"\ntype = "unit"\nstats = { defense = "red" }`)
    .join('\n');
  await page.goto('#/legion-match');
  await openFile(page, 'Choose the card file', 'own.toml', cards);
  await openFile(page, 'Add a card file', 'bad.toml', '[[card');
  await expect(group(page, 'Cards').getByRole('alert')).toContainText(/not valid TOML\.$/);

  await page.getByLabel('Paste my list').fill(name);
  await page.getByLabel('Paste their list').fill(`${name}\nWalll`);
  await press(page, 'Use Wall');
  await turnTo(page, 'Chart');
  await expect(page.locator('.report svg').first()).toContainText('<img');
  await expect(page.locator('img')).toHaveCount(0);
  await press(page, 'Reset');
  await expect(group(page, 'My list')).toContainText(name);
});
