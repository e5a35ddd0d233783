import { expect, test } from '@playwright/test';
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { answered, copied, glance, questions, root, saved, shell } from './helpers.ts';

const more = [
  'dice?expression=3d10000',
  'legion?attack=4b&aim=1&defense=red&~pin=attack%3D3b%26defense%3Dred%26blast%3Dtrue',
  'legion?attack=2b&aim=1&defense=white&~view=worth',
  'd20?ac=12&damage=1d8&shield=1&~view=defenses',
  'd20?ac=12&damage=1d8+slashing&attack-bonus=-1&advantage=Bob%27s+help&~vary=ac%3D10..12',
];

/**
 * Sums may differ in their last digit between processors. The page also has its own names for a
 * pin, and does not wait for the damage that each creature of an encounter deals.
 */
function rounded(csv: string): string {
  return csv
    .replaceAll(/^.*_dealt,.*\r\n/gm, '')
    .replaceAll(/^(pinned|now|as given|attack=[^,]*),/gm, ',')
    .replaceAll(/\d\.\d+(e-\d+)?/g, (number) => Number(number).toPrecision(9));
}

for (const question of [...questions, ...more]) {
  test(`the command line gives the page's numbers for ${question}`, async ({ page }, info) => {
    const folder = info.outputPath();
    await mkdir(`${folder}/examples`, { recursive: true });
    await copyFile(`${root}examples/cards.toml`, `${folder}/examples/cards.toml`);
    await copyFile(`${root}examples/games/risk.odds`, `${folder}/game.odds`);
    if (question === 'roster') {
      await copyFile(`${root}examples/games/skirmish.odds`, `${folder}/game.odds`);
      await copyFile(`${root}examples/roster/units.csv`, `${folder}/roster.csv`);
    }
    await writeFile(`${folder}/mine.txt`, 'Stormtroopers');
    await writeFile(`${folder}/theirs.txt`, 'AT-RT\nRebel Troopers');

    await page.goto(`#/${question}`);
    await answered(page);
    const command = await copied(page, 'Copy command');
    const csv = shell(`${command} --format csv`, folder);
    expect(rounded(await saved(page, 'Spreadsheet'))).toBe(rounded(csv));
    expect(await saved(page, 'Picture')).toMatch(/^<svg/);
    const report = shell(`${command} --format html`, folder);
    for (const figure of await glance(page).locator('b').allTextContents())
      expect(report).toContain(`<b>${figure}`);
    expect((await glance(page).innerText()).includes('simulated')).toBe(
      command.includes('--trials'),
    );
  });
}
