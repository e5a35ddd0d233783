// What a user has typed or chosen is kept, and nothing counts that is out of sight.

import { expect, type Locator, type Page, test } from '@playwright/test';
import { answered, glance, press } from './helpers.ts';

const gameOf = (title: string, dice: string): string =>
  `game "${title}"\ninput n: 1..9 = 1\nmeasure x\nx = n * ${dice}`;

function chooseCards(page: Page, name: string, text: string): Promise<void> {
  return page
    .getByLabel('Card file')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

test('a link in a second tab takes nothing from the first', async ({ page, context }) => {
  const editorOf = (tab: Page): Locator =>
    tab.getByRole('textbox', { name: 'The rules of your game' });
  const second = await context.newPage();
  await second.goto(
    `#/game?${new URLSearchParams({ '~game': gameOf('Theirs', 'd4') }).toString()}`,
  );
  await answered(second);
  await page.goto('#/game');
  await editorOf(page).fill(gameOf('Mine', 'd6'));
  await expect(glance(page)).toContainText('X 3.500');

  await press(second, 'More N');
  await expect(glance(second)).toContainText('X 5.000');
  const third = await context.newPage();
  await third.goto('#/game');
  await expect(editorOf(third)).toContainText('Mine');

  await editorOf(second).fill(gameOf('Theirs', 'd8'));
  await expect(glance(second)).toContainText('X 9.000');
  await second.getByLabel('Start from').selectOption('Mine');
  await expect(glance(second)).toContainText('X 3.500');
});

test('a link to two lists leaves the stored ones to bring back', async ({ page, context }) => {
  await page.goto('#/legion-match');
  await page.getByLabel('My list').fill('Stormtroopers');
  const second = await context.newPage();
  await second.goto('#/legion-match?range=2&~mine=AT-RT&~theirs=AT-RT');
  await second.getByLabel('Heavy').check();
  await answered(second);
  await expect(second.locator('.report')).toContainText('read 1 unit and');
  await page.goto('about:blank');
  await page.goto('#/legion-match');
  await expect(page.getByLabel('My list')).toHaveValue('Stormtroopers');

  await second.getByLabel('My list').fill('Rebel Troopers');
  await second.getByLabel('Bring back one as mine').selectOption('Stormtroopers');
  await expect(second.getByLabel('My list')).toHaveValue('Stormtroopers');
});

test('a small card file goes over the one that 0.2.0 stored, and steppers start from the card', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = () => Promise.resolve(Boolean((document.title = 'persisted')));
  });
  await page.goto('#/dice');
  const stats = { hp: 9, defense: 'w' };
  const weapons = [
    { name: 'Gun', range: [1, 2], dice: { r: 4 }, keywords: [{ name: 'Pierce', value: 3 }] },
  ];
  const text = JSON.stringify({ aa: { cardType: 'unit', cardName: 'Guard', stats, weapons } });
  await page.evaluate(
    (file) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('keyval-store');
        opening.onupgradeneeded = () => opening.result.createObjectStore('keyval');
        opening.onsuccess = () => {
          const store = opening.result.transaction('keyval', 'readwrite').objectStore('keyval');
          store.put(file, 'oddsmith cards').onsuccess = resolve;
        };
      }),
    { name: 'cards.json', text },
  );

  await page.goto('#/units?attacker=Guard&defender=Guard&range=1&defense=none');
  await expect(glance(page)).toContainText('Wounds 3.000');
  await chooseCards(
    page,
    'own.toml',
    '[[card]]\nname = "Guard"\nweapons = [{ name = "Gun", dice = "4b" }]',
  );
  await expect(glance(page)).toContainText('Wounds 2.000');
  await expect(page).toHaveTitle('persisted');
  await page.reload();
  await expect(page.getByText('cards.json and own.toml are kept')).toBeVisible();
  await press(page, 'Remove own.toml');
  await expect(glance(page)).toContainText('Wounds 3.000');

  await page.getByLabel('Search inputs').fill('pierce');
  await press(page, 'More Pierce');
  await expect(page.getByRole('textbox', { name: 'Pierce', exact: true })).toHaveValue('4');
});

test('My roll shows beside its figures, and ends with its pool', async ({ page }) => {
  await page.goto('#/legion?attack=4b&defense=none&~view=roll');
  await expect(glance(page)).toContainText('for my roll');
  await press(page, 'More Black dice');
  await expect(glance(page)).toContainText('Wounds 2.500');
  await expect(glance(page)).not.toContainText('for my roll');
});

test('a second heavy weapon takes the place of the first', async ({ page }) => {
  await page.goto('#/units?attacker=Stormtroopers+%2B+DLT-19+Stormtrooper&defender=AT-RT&range=2');
  const attacker = page.getByRole('group', { name: 'Attacker', exact: true });
  await attacker.getByLabel('Add card').selectOption('T-21 Stormtrooper (20)');
  const unit = attacker.getByLabel('Unit and upgrades');
  await expect(unit).toHaveValue('Stormtroopers + T-21 Stormtrooper');
  await expect(unit).toHaveAccessibleDescription('Stormtroopers + T-21 Stormtrooper');
});
