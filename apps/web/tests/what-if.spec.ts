import { expect, test } from '@playwright/test';
import { answered, box, glance, group, openPanel, press, saved, turnTo, view } from './helpers.ts';

test('a chart has its values, a readout, and the chances of at least each', async ({ page }) => {
  await page.goto('#/legion?attack=2b&defense=none');
  await turnTo(page, 'Chart');
  const figure = page.locator('figure').first();
  await expect(figure).toBeInViewport();
  await expect(figure.locator('text', { hasText: '50%' })).toBeVisible();
  await press(figure, 'At least');
  await figure.locator('.target').nth(1).click();
  await expect(figure.locator('output')).toContainText('75.0%');
});

test('a number is charted over a range from beside its field', async ({ page }) => {
  await page.goto('#/d20?attack-bonus=5&damage=10&ac=15');
  await press(page, 'Chart Attack bonus over a range');
  await expect(page.locator('figure').first()).toContainText(
    'Average damage taken by attack bonus',
  );
  await box(group(page, 'Range'), 'To').fill('4');
  await expect(glance(page)).toContainText('5.00 highest: attack bonus 4');
  await press(page, 'Stop');
  await expect(glance(page)).toContainText('5.50 average damage taken');
});

test('it ranks what helps, and tells a trial', async ({ page }) => {
  await page.goto('#/legion?attack=1r&defense=none');
  await view(page, 'What helps');
  await expect(glance(page)).toContainText('+0.75 with attack dice +1 red');
  await view(page, 'One trial');
  await expect(glance(page)).toContainText('wounds in this trial');
  await press(page, 'Another trial');
  await page.getByText('How it was worked out').click();
  await expect(page.locator('.report')).toContainText('seed 2');
});

test('an empty or invalid form cannot be pinned, and an old pin of one does no harm', async ({
  page,
}) => {
  await page.goto('#/legion?defense=none');
  await expect(page.getByRole('button', { name: 'Pin' })).toBeDisabled();
  await box(page, 'Red dice').fill('1.5');
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Pin' })).toBeDisabled();

  await page.goto('#/legion?attack=1r&defense=none&~pin=defense%3Dnone');
  await expect(glance(page)).toContainText('0.75 average wounds');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a pinned volley is compared with one that has lost a shot', async ({ page }) => {
  await page.goto('#/legion-volley?shot.1.attack=1b&shot.2.attack=1b&defense=none&minis=1');
  await answered(page);
  await press(page, 'Pin');
  await press(page, 'Remove shot 2');
  await expect(glance(page)).toContainText(/50.0% -25.0 points.*compared with the pin/);
});

test('a pinned bonus with a sign is compared with another', async ({ page }) => {
  await page.goto('#/d20?attack-bonus=%2B4+to+hit&damage=10&ac=15');
  await answered(page);
  await press(page, 'Pin');
  await box(page, 'Attack bonus').fill('+7');
  await expect(glance(page)).toContainText('6.50 +1.50 average damage taken');
  await turnTo(page, 'Chart');
  await expect(page.locator('.report')).toContainText('attack bonus +7 (not 4)');
});

test('one tap sets block, dodge and parry side by side, each alone', async ({ page }) => {
  await page.goto('#/d20?attack-bonus=5&damage=2d6%2B3&ac=15&dex=3&shield=2');
  await press(page, 'Block, dodge or parry?');
  await expect(glance(page)).toContainText('1.69 lowest average damage taken: block');
  await expect(page.locator('figure').first()).toContainText(/4\.7[23]\s*dodge\s*5\.15\s*parry/);
  await expect(page.locator('figure').nth(1)).toContainText('Average damage dealt back');
});

test('the chance of a total needs no formula', async ({ page }) => {
  await page.goto('#/dice?expression=2d6');
  await box(page, 'Chance of a total of at least').fill('10');
  await expect(glance(page)).toContainText('16.7%');
});

test('a time is in seconds', async ({ page }) => {
  await page.goto('#/daoc-fight');
  await expect(glance(page)).toContainText('45.6 s average time to kill');
});

test('a saved report has its title, and saving can be cancelled', async ({ page }) => {
  await page.goto('#/dice');
  await answered(page);
  await openPanel(page, 'Save');
  await box(page, 'Title').fill('My <scores>');
  expect(await saved(page, 'Report')).toContain('<h1>My &lt;scores&gt;</h1>');

  await page.evaluate(() => (Worker.prototype.postMessage = () => undefined)); // No reply comes.
  await press(page, 'Picture');
  await press(page, 'Cancel');
  await expect(page.getByRole('button', { name: 'Picture' })).toBeEnabled();
});
