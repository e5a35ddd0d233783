import { expect, type Locator, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../../', import.meta.url));

/** A question for each page, and so for each model. */
export const questions = [
  'legion?attack=3r3b4w&attack-surge=hit&aim=2&pierce=1&defense=red&dodge=1&cover=heavy',
  'legion-volley',
  'legion-defense',
  'units?attacker=Stormtroopers+%2B+DLT-19+Stormtrooper&defender=AT-RT&range=3&stance=aim',
  'legion-match?range=2&~mine=Stormtroopers&~theirs=AT-RT%0ARebel+Troopers',
  'legion-upgrades?attacker=Stormtroopers&defender=AT-RT&range=3&slot=heavy+weapon',
  ...['dice', 'd20', 'd20-save', 'd20-duel', 'd20-encounter', 'd20-move', 'daoc', 'daoc-fight'],
  ...['game', 'roster'],
];

/** Runs a command as a user would, with the built program. */
export function shell(command: string, folder: string): string {
  const env = { PATH: `${root}build:${process.env.PATH ?? ''}` };
  return execFileSync('sh', ['-c', command], {
    cwd: folder,
    env,
    stdio: 'pipe',
    maxBuffer: Infinity,
  }).toString();
}

export function glance(page: Page): Locator {
  return page.locator('.glance');
}

export function group(within: Page | Locator, name: string): Locator {
  const named = { name, exact: true };
  return within.getByRole('group', named).or(within.getByRole('radiogroup', named));
}

export function box(within: Page | Locator, name: string): Locator {
  return within.getByRole('textbox', { name, exact: true });
}

export async function answered(page: Page): Promise<void> {
  await expect(page.locator('.glance[aria-busy=false] b').first()).toBeVisible();
}

export async function press(within: Page | Locator, name: string): Promise<void> {
  await within.getByRole('button', { name, exact: true }).click();
}

/** A phone shows the form or the report, and a desktop both. */
export async function turnTo(page: Page, pane: 'Chart' | 'Edit'): Promise<void> {
  await expect(glance(page)).toBeVisible();
  const button = glance(page).getByRole('button', { name: pane });
  if (await button.isVisible()) await button.click();
}

export async function view(page: Page, name: string): Promise<void> {
  await turnTo(page, 'Chart');
  await page.getByRole('radio', { name, exact: true }).check();
}

export async function openPanel(page: Page, name: 'Share' | 'Save'): Promise<void> {
  const button = page.getByRole('button', { name, exact: true });
  if ((await button.getAttribute('aria-expanded')) !== 'true') await button.click();
}

/** The file is taken as the page hands it over, since Firefox tells Playwright of no download. */
export async function saved(page: Page, format: string): Promise<string> {
  await openPanel(page, 'Save');
  const file = await page.evaluateHandle(() => ({
    text: new Promise<string>((resolve) => {
      URL.createObjectURL = (blob) => (resolve((blob as Blob).text()), '');
      HTMLAnchorElement.prototype.click = () => undefined;
    }),
  }));
  await press(page, format);
  return file.evaluate(({ text }) => text);
}

export async function copied(page: Page, button: string): Promise<string> {
  await openPanel(page, 'Share');
  await press(page, button);
  return page.locator('.copied').innerText();
}

export async function openFile(
  page: Page,
  label: string | RegExp,
  name: string,
  contents: string | Buffer,
): Promise<void> {
  const input = page.getByLabel(label);
  await expect(input).toBeAttached();
  await input.evaluate(
    (element: HTMLInputElement, file) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([new Uint8Array(file.bytes)], file.name));
      element.files = chosen.files;
      element.dispatchEvent(new Event('change', { bubbles: true }));
    },
    { name, bytes: [...Buffer.from(contents)] },
  );
}

export const editorOf = (page: Page): Locator => box(page, 'The rules of your game');

export async function writeRules(page: Page, text: string): Promise<void> {
  await editorOf(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await editorOf(page).evaluate((editor, rules) => {
    const paste = new Event('paste', { bubbles: true, cancelable: true });
    editor.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => rules } }));
  }, text);
}

export const gameLink = (text: string, more: Record<string, string> = {}): string =>
  `#/game?${new URLSearchParams({ '~game': text, ...more }).toString()}`;
