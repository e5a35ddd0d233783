import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page, test } from '@playwright/test';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { answered, glance, questions, root, turnTo } from './helpers.ts';

/** The controls that a thumb would miss. A checkbox has its label too, and a stepper its buttons. */
function smallTargets(): string[] {
  const controls = 'nav a, button, select, summary, input:not([type=checkbox], .stepper *)';
  return [...document.querySelectorAll(controls)]
    .filter((each) => {
      const { width, height } = each.getBoundingClientRect();
      return width > 0 && Math.min(width, height) < 43.5;
    })
    .map((each) => each.outerHTML);
}

async function checkScreen(page: Page, question: string): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ''}`),
    question,
  ).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, question).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
  expect(await page.evaluate(smallTargets), question).toEqual([]);
  // A game's own rules have formulas.
  const shown = page.locator(question === 'game' ? '.glance' : 'main');
  expect(await shown.innerText(), question).not.toMatch(
    /--[a-z]|mean\(|P\(|[a-z]_[a-z]|-bonus|[a-z]=/,
  );
}

const views = [
  '~view=roll',
  '~view=worth',
  '~view=explain',
  '~vary=aim%3D0..3',
  '~pin=attack%3D2b%26defense%3Dred',
];

for (const [colorScheme, tag] of [
  ['light', '@both'],
  ['dark', '@chromium'],
] as const) {
  test(
    `each screen fits, is in plain words, and passes axe in ${colorScheme}`,
    { tag },
    async ({ page }) => {
      test.slow();
      if (colorScheme === 'dark') await page.emulateMedia({ colorScheme });
      for (const question of [
        ...questions,
        ...views.map((each) => `legion?attack=1r1b1w&aim=1&defense=red&${each}`),
      ]) {
        await page.goto(`#/${question}`);
        await page.reload();
        await answered(page);
        if (question === 'game') await expect(page.locator('.cm-editor')).toBeVisible();
        if (!(await page.locator('.results').isVisible())) await checkScreen(page, question);
        await turnTo(page, 'Chart');
        await checkScreen(page, question);
      }
    },
  );
}

test(
  'it asks no other host, has a manifest, and works offline',
  { tag: '@chromium' },
  async ({ page, context, baseURL }) => {
    const requested: string[] = [];
    context.on('request', (request) => requested.push(request.url()));
    await page.goto('#/dice');
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    const devTools = await context.newCDPSession(page);
    const manifest = await devTools.send('Page.getAppManifest');
    expect(manifest.errors).toEqual([]);
    expect(JSON.parse(manifest.data ?? '')).toMatchObject({
      display: 'standalone',
      short_name: 'oddsmith',
    });

    await context.setOffline(true);
    await page.goto('#/game');
    await page.reload();
    await expect(glance(page)).toContainText('56.8%');
    await expect(page.locator('.cm-editor')).toBeVisible();
    expect(requested.filter((url) => !url.startsWith(baseURL ?? '?'))).toEqual([]);
  },
);

test('what the first answer needs is under 1.5 MB gzipped', async () => {
  // The editor and the manual are loaded only for a game of one's own, and the rest to install it.
  const notNeeded = /^(editor-|_manual-|workbox-|sw\.js)|\.(txt|xz|png)$/;
  const files = await readdir(`${root}build-web/site`, { recursive: true, withFileTypes: true });
  let bytes = 0;
  for (const file of files.filter((each) => each.isFile() && !notNeeded.test(each.name)))
    bytes += gzipSync(await readFile(`${file.parentPath}/${file.name}`)).length;
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThan(1_500_000);
});

test('each page works without what Safari 16.4 and Firefox 115 lack', async ({ page }) => {
  await page.addInitScript(() => {
    Reflect.deleteProperty(Map, 'groupBy');
    Reflect.deleteProperty(Object, 'groupBy');
    Reflect.deleteProperty(Promise, 'withResolvers');
    Reflect.deleteProperty(String.prototype, 'toWellFormed');
  });
  for (const question of questions) {
    await page.goto(`#/${question}`);
    await page.reload();
    await answered(page);
  }
});

test('an older browser gets a message', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Array.prototype, 'toSorted'));
  await page.goto('');
  await expect(page.getByText('This browser is too old')).toBeVisible();
});

test('a new version announces itself', async ({ page }) => {
  let version = 'old';
  const types = { html: 'text/html', js: 'text/javascript', wasm: 'application/wasm' };
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? '', 'http://localhost').pathname.replace(
      /^\/$/,
      '/index.html',
    );
    const type = Object.entries(types).find(([ending]) => path.endsWith(`.${ending}`))?.[1];
    readFile(`${root}build-web/site${path}`).then(
      (bytes) => {
        const text = bytes.toString().replace(/(index\.html",revision:")/, `$1${version}`);
        const isMarked = path === '/sw.js' || path === '/index.html';
        response.writeHead(200, type ? { 'content-type': type } : {});
        response.end(isMarked ? text.replace('<body>', `<body id="${version}">`) : bytes);
      },
      () => response.writeHead(404).end(),
    );
  }).listen(0, '127.0.0.1');
  try {
    await once(server, 'listening');
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/#/dice`);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    version = 'new';
    await page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
    });
    await page.getByRole('button', { name: 'Load it' }).click();
    await expect(page.locator('body')).toHaveId('new');
  } finally {
    server.close();
  }
});

test('the site carries the notices of its libraries', async ({ page, request }) => {
  await page.goto('');
  const href = await page.getByRole('link', { name: 'other libraries' }).getAttribute('href');
  const notices = await (await request.get(href ?? '')).text();
  for (const name of ['Victor Zverovich', 'LESSER GENERAL', 'musl', 'preact', 'Workbox'])
    expect(notices).toContain(name);
  expect((await (await request.get('source.tar.xz')).body()).length).toBeGreaterThan(100_000);
});
