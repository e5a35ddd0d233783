import { expect, test } from '@playwright/test';
import { answered, box, copied, glance, group, press, turnTo, view } from './helpers.ts';

test('wounds and blocks follow each tap, and Reset clears everything', async ({ page }) => {
  await page.goto('');
  await expect(glance(page)).toContainText('Add some attack dice');
  for (let i = 0; i < 4; i++) await press(page, 'More Black dice');
  // Half of four dice succeed, and a red die blocks half of those.
  await expect(glance(page)).toContainText(/1\.00 average wounds\s*1\.00 average blocks/);
  await press(page, 'Pin');
  await group(page, 'Defense die').getByLabel('None').check();
  await expect(glance(page)).toContainText('2.00 +1.00 average wounds');

  await group(page, 'Attacker').getByLabel('Search keywords').fill('marks');
  await page.getByLabel('Marksman').check();
  await press(page, 'Reset');
  await expect(glance(page)).toContainText('Add some attack dice');
  await expect(page.getByLabel('Marksman')).toBeHidden();
  await expect(page).toHaveURL(/#\/legion\?defense=red$/);
});

for (const question of ['legion?attack=4b&defense=red', 'legion-volley', 'legion-defense']) {
  test(`surge tokens are disabled with the chart at Block, in ${question}`, async ({ page }) => {
    await page.goto(`#/${question}`);
    const tokens = group(group(page, 'Defender'), 'Tokens');
    await expect(tokens.locator('label').first()).toHaveText('Surge');
    const surge = box(tokens, 'Surge');
    await expect(surge).toBeEnabled();
    await group(page, 'Defense Surge').getByLabel('Block').check();
    await expect(surge).toBeDisabled();
    await expect(surge).toHaveAccessibleDescription(
      'Defense Surge Tokens only apply when Defense Surge is None.',
    );
  });
}

test('a shot stays while its dice are retyped', async ({ page }) => {
  await page.goto('#/legion-volley?shot.1.attack=4b&shot.2.attack=1r&defense=none&minis=1');
  const dice = box(group(page, 'Shot 2'), 'Red dice');
  await dice.press('End');
  await dice.press('Backspace');
  await expect(dice).toBeFocused();
  await dice.press('2');
  // All six dice miss once in 2 x 2 x 2 x 2 x 4 x 4.
  await expect(glance(page)).toContainText('99.6% chance that the unit is defeated');
});

test('1.5 dice are refused, and do not become 15', async ({ page }) => {
  await page.goto('#/legion?defense=red');
  await box(page, 'Red dice').pressSequentially('1.5');
  await expect(box(page, 'Red dice')).toHaveValue('1.5');
  await expect(group(page, 'Attacker').getByRole('alert')).toContainText('whole');
  await expect(glance(page).locator('b')).toHaveCount(0);
});

test('a search finds keywords that are in view, on the other side, or in a choice', async ({
  page,
}) => {
  await page.goto('#/legion?attack=4b&defense=red');
  const attacker = group(page, 'Attacker');
  await attacker.getByLabel('Search keywords').fill('armor');
  await expect(box(attacker, 'Armor')).toBeVisible();
  await attacker.getByLabel('Search keywords').fill('melee');
  await expect(attacker.getByLabel('Melee', { exact: true })).toBeVisible();
});

test("the attacker's and the Guardian's wounds are shown", async ({ page }) => {
  await page.goto('#/legion?attack=4r&defense=red&deflect=true&guardian=2&guardian-defense=white');
  await turnTo(page, 'Chart');
  await expect(page.locator('.figures')).toContainText('average wounds on the Guardian');
  await expect(page.locator('.figures')).toContainText('average wounds on the attacker');
});

test('My roll marks the dice to reroll, and following it spends the aim', async ({ page }) => {
  await page.goto('#/legion?attack=1r1w&aim=1&defense=none');
  await view(page, 'My roll');
  await page.getByRole('button', { name: /^Die 1, red: blank/ }).click();
  await expect(page.locator('.advice')).toHaveText('Spend an aim to reroll 1 white blank.');
  await expect(page.locator('.marked')).toHaveAccessibleName('Die 2, white: blank reroll');
  await expect(glance(page)).toContainText('1.25 average wounds');
  await press(page, 'I have rerolled');
  await expect(group(page, 'My roll')).toContainText('Tokens left: aim 0');
  await expect(glance(page)).toContainText('1.00 average wounds');
});

test('My roll shows beside its figures, and ends with its pool', async ({ page }) => {
  await page.goto('#/legion?attack=4b&defense=none&~view=roll');
  await expect(glance(page)).toContainText('for my roll');
  await press(page, 'More Black dice');
  await expect(glance(page)).toContainText('2.50 average wounds');
  await expect(glance(page)).not.toContainText('for my roll');
});

test('a link shares the scenario, and those of Legion Roller open', async ({ page, context }) => {
  await page.goto('#b=4&aim=0&dColor=white');
  await expect(glance(page)).toContainText('1.67 average wounds');
  await page.getByLabel('Legion Roller').fill('https://legionroller.com/#r=2&dodge=0');
  await expect(glance(page)).toContainText('0.75 average wounds');
  await answered(page);
  const link = await copied(page, 'Copy link');
  await page.evaluate(() => localStorage.clear());
  const other = await context.newPage();
  await other.goto(link);
  await expect(glance(other)).toContainText('0.75 average wounds');
});

test('the keyboard alone is enough', async ({ page }) => {
  await page.goto('#/legion?defense=none');
  const red = box(page, 'Red dice');
  await expect(red).toBeVisible();
  for (let i = 0; i < 20 && !(await red.evaluate((each) => each === document.activeElement)); i++)
    await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowUp');
  await expect(glance(page)).toContainText('0.75 average wounds');
});
