// What a user has typed or chosen is kept, and nothing counts that is out of sight.

import { expect, test } from '@playwright/test';
import {
  answered,
  box,
  editorOf,
  gameLink,
  glance,
  group,
  openFile,
  press,
  turnTo,
  writeRules,
} from './helpers.ts';

const gameOf = (title: string, dice: string): string =>
  `game "${title}"\ninput n: 1..9 = 1\nmeasure x\nx = n * ${dice}`;

test('a link in a second tab takes nothing from the first', async ({ page, context }) => {
  const second = await context.newPage();
  await second.goto(gameLink(gameOf('Theirs', 'd4')));
  await answered(second);
  await page.bringToFront();
  await page.goto('#/game');
  await writeRules(page, gameOf('Mine', 'd6'));
  await expect(glance(page)).toContainText('3.50 average x');

  await second.bringToFront();
  await press(second, 'More N');
  await expect(glance(second)).toContainText('5.00 average x');
  const third = await context.newPage();
  await third.goto('#/game');
  await expect(editorOf(third)).toContainText('Mine');

  await second.bringToFront();
  await writeRules(second, gameOf('Theirs', 'd8'));
  await expect(glance(second)).toContainText('9.00 average x');
  await second.getByText('Your drafts').click();
  await second.getByRole('button', { name: /^Mine/ }).click();
  await expect(glance(second)).toContainText('3.50 average x');
});

test('drafts have dates and can be deleted, and those of 0.2.0 open', async ({ page }) => {
  await page.goto('#/dice');
  await page.evaluate(
    (old) => localStorage.setItem('oddsmith earlier drafts', old),
    gameOf('Old', 'd4'),
  );
  await page.goto('#/game');
  await writeRules(page, gameOf('Mine', 'd6'));
  await openFile(page, 'Open', 'other.odds', gameOf('Other', 'd8'));
  await expect(glance(page)).toContainText('4.50 average x');
  await page.getByText('Your drafts (2)').click();
  await expect(page.getByRole('button', { name: /^Mine/ })).toContainText(
    String(new Date().getFullYear()),
  );
  await press(page, 'Delete Mine');
  await expect(page.getByText('Your drafts (1)')).toBeVisible();
  await press(page, 'Undo');
  await expect(page.getByText('Your drafts (2)')).toBeVisible();
  await press(page, 'Old');
  await expect(glance(page)).toContainText('2.50 average x');
});

test('a link to two lists leaves the stored ones to bring back', async ({ page, context }) => {
  await page.goto('#/legion-match');
  await page.getByLabel('Paste my list').fill('Stormtroopers');
  const second = await context.newPage();
  await second.goto('#/legion-match?range=2&~mine=AT-RT&~theirs=AT-RT');
  await second.getByLabel('Heavy').check();
  await answered(second);
  await page.reload();
  await expect(group(page, 'My list').locator('.block')).toHaveText('Stormtroopers');

  const mine = group(second, 'My list');
  await press(mine, 'Clear');
  await mine.getByText('Earlier lists').click();
  await mine.getByRole('button', { name: /^Stormtroopers/ }).click();
  await expect(mine.locator('.block')).toHaveText('Stormtroopers');
});

test('a stored card file shows, can be removed, and takes corrections', async ({ page }) => {
  await page.goto('#/dice');
  const stats = { hp: 9, defense: 'w' };
  const weapons = [
    { name: 'Gun', range: [1, 2], dice: { r: 4 }, keywords: [{ name: 'Pierce', value: 3 }] },
  ];
  const text = JSON.stringify({ aa: { cardType: 'unit', cardName: 'Guard', stats, weapons } });
  // As release 0.2.0 stored it.
  await page.evaluate(
    (file) =>
      new Promise<void>((resolve) => {
        navigator.storage.persist = () => Promise.resolve(Boolean((document.body.id = 'kept')));
        const opening = indexedDB.open('keyval-store');
        opening.onupgradeneeded = () => opening.result.createObjectStore('keyval');
        opening.onsuccess = () => {
          const store = opening.result.transaction('keyval', 'readwrite').objectStore('keyval');
          store.put(file, 'oddsmith cards').onsuccess = () => resolve();
        };
      }),
    { name: 'cards.json', text },
  );

  await page.goto('#/units?attacker=Guard&defender=Guard&range=1&defense=none');
  await expect(glance(page)).toContainText('3.00 average wounds');
  const own = '[[card]]\nname = "Guard"\nweapons = [{ name = "Gun", dice = "4b" }]';
  await openFile(page, 'Add a card file', 'own.toml', own);
  await expect(glance(page)).toContainText('2.00 average wounds');
  await expect(page.locator('body')).toHaveId('kept');
  await page.reload();
  await expect(group(page, 'Cards').locator('.chip')).toHaveText([/cards.json/, /own.toml/]);
  await press(page, 'Remove own.toml');
  await expect(glance(page)).toContainText('3.00 average wounds');

  await page.getByLabel('Search settings').fill('pierce');
  await expect(box(page, 'Pierce')).toHaveAttribute('placeholder', '3');
  await press(page, 'More Pierce');
  await expect(box(page, 'Pierce')).toHaveValue('4');
});

test('a link survives a tap on a tab, and a tab remembers its view', async ({ page }) => {
  await page.goto('#/d20-save?dc=11&damage=10');
  await expect(glance(page)).toContainText('50.0% chance that the save succeeds');
  await page.getByRole('link', { name: 'Dice' }).click();
  await expect(glance(page)).toContainText('average total');
  await page.getByRole('link', { name: 'd20' }).click();
  await expect(glance(page)).toContainText('50.0% chance that the save succeeds');
});

test('Reset can be undone', async ({ page }) => {
  await page.goto('#/dice?expression=d4');
  await turnTo(page, 'Chart');
  await press(page, 'Reset');
  await expect(box(page, 'Expression')).toHaveValue('4d6kh3');
  await press(page, 'Undo');
  await expect(glance(page)).toContainText('2.50 average total');
});
