import { expect, test } from '@playwright/test';
import { answered, box, glance, group, press } from './helpers.ts';

test('bad input has a plain message beside its field, and stays as typed', async ({ page }) => {
  await page.goto('#/d20-duel');
  const damage = box(group(page, 'Fighter B'), 'Damage');
  await damage.fill('2d6+<b>');
  await expect(damage).toHaveAccessibleDescription(/^Expected/);
  await expect(damage).toHaveValue('2d6+<b>');
  await expect(glance(page).locator('b')).toHaveCount(0);
  await damage.fill('');
  await expect(damage).toHaveAccessibleDescription(/^Fighter B damage is required/);
});

test('the examples in hints work when they are typed', async ({ page }) => {
  const fields = [
    ['dice', 'Expression', /such as (.+) or (.+)/],
    ['d20', 'Damage', /: (.+?), (.+?), or/],
    ['daoc', 'Damage', /: (.+), or (.+)/],
  ] as const;
  for (const [question, label, pattern] of fields) {
    await page.goto(`#/${question}`);
    await expect(box(page, label)).toHaveAccessibleDescription(pattern);
    const hint = await page
      .locator('.field', { has: box(page, label) })
      .locator('.hint')
      .innerText();
    for (const example of pattern.exec(hint)?.slice(1) ?? []) {
      await box(page, label).fill(example);
      await answered(page);
    }
  }
});

test('a damaged link says what is wrong, and loses nothing', async ({ page }) => {
  await page.goto('#/dice');
  await box(page, 'Expression').fill('2d4');
  await page.goto('#/no-such-page?%E0=1');
  await expect(page.getByRole('alert')).toContainText("no page 'no-such-page'");
  await expect(box(page, 'Expression')).toHaveValue('2d4');

  await page.goto('#/legion?attack=4b&defense=red&<i>=1');
  await expect(page.getByRole('alert')).toContainText("Unknown input '<i>'");
  await press(page, 'Leave it out');
  await expect(glance(page)).toContainText('1.00 average wounds');
});

test('a huge question shows progress, and gives way to the next', async ({ page }) => {
  await page.goto('#/dice?expression=d6');
  await answered(page);
  await page.goto('#/d20?ac=15&damage=200d100&~vary=hp%3D1..20000');
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^0\./);
  await page.goto('#/d20?ac=15&damage=4');
  await expect(glance(page)).toContainText('1.20 average damage taken');
});
