import { expect, test } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import {
  box,
  editorOf,
  gameLink,
  glance,
  group,
  openFile,
  press,
  root,
  turnTo,
  view,
  writeRules,
} from './helpers.ts';

test('a game has errors at their place, and no draft is lost', async ({ page }) => {
  await page.goto('#/game');
  await expect(editorOf(page).locator('.tok-keyword').first()).toHaveText('game');
  await writeRules(page, 'game "<b>Mine"\nmeasure x\nx = 2d6 + oops');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('oops');
  await expect(page.getByRole('alert')).toContainText('Line 3');
  await writeRules(page, 'game "<b>Mine"\nmeasure x\nx = 2d6');
  await expect(glance(page)).toContainText('7.00 average x');

  await page.goto('about:blank');
  await page.goto('');
  await expect(editorOf(page)).toContainText('x = 2d6');

  await page.goto('#/game?~game=nonsense');
  await expect(editorOf(page)).toHaveText('nonsense');
  await writeRules(page, 'more nonsense');
  await page.getByText('Your drafts').click();
  await page.getByRole('button', { name: /^<b>Mine/ }).click();
  await expect(glance(page)).toContainText('7.00 average x');
});

test('the manual is a tap from the editor', async ({ page }) => {
  await page.goto('#/game');
  await press(page, 'Manual');
  await expect(page.getByRole('heading', { name: 'Your own game' })).toBeVisible();
  await expect(page.getByRole('article')).not.toContainText(/ --[a-z]/);
});

test('a game with choices has a strategy and advice', async ({ page }) => {
  // In one turn of Pig it is best to hold from 20 on.
  await page.goto(gameLink(await readFile(`${root}examples/games/pig-turn.odds`, 'utf8')));
  await view(page, 'Strategy');
  await expect(page.getByRole('row', { name: /20 or more/ })).toContainText('hold');
  await view(page, 'Advice');
  await box(page, 'Score').fill('12');
  await expect(glance(page)).toContainText('again is best');
  await box(page, 'Score').fill('25');
  await expect(glance(page)).toContainText('hold is best');
});

test('a roster from a file has its matrix and its fair costs', async ({ page }) => {
  await page.goto('#/roster');
  const sheet = await readFile(`${root}examples/roster/units.csv`, 'utf8');
  await openFile(page, 'Open a roster', 'mine.csv', sheet.replace('Levy', 'Peasants'));
  await expect(glance(page)).toContainText(/Peasants is \d+% too cheap/);
  await turnTo(page, 'Chart');
  await expect(page.locator('figure', { hasText: 'Down:' })).toContainText('Peasants');
});

test("a roster's error names its row and its value", async ({ page }) => {
  await page.goto('#/roster');
  await openFile(page, 'Open a roster', 'mine.csv', 'Name,Points,Models\nLevy,40,ten\nOgre,95,1');
  await expect(page.getByRole('alert')).toContainText(/^Row 2: .*models = 'ten'/);
});

test("a pasted monster takes the place of an enemy's numbers", async ({ page }) => {
  await page.goto('#/d20-encounter?a.1.hp=1&a.1.ac=11&a.1.damage=0&b.1.ac=30&first=b&max-rounds=1');
  await box(group(page, 'Enemy 1'), 'Stat block').fill(
    'Mud Imp\nArmor Class 12\nHit Points 7 (2d6)\nActions\n' +
      'Claw. Melee Weapon Attack: +0 to hit, reach 5 ft., one target. Hit: 3 (1d4 + 1) slashing damage.',
  );
  await turnTo(page, 'Chart');
  await expect(page.getByRole('row', { name: /Mud Imp/ }).first()).toContainText('12');
  await expect(page.locator('.results')).toContainText('50.0% chance that one of the party falls');
});
