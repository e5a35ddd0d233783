import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { answered, glance, questions, root } from './helpers.ts';

for (const colorScheme of ['light', 'dark'] as const) {
  test(`each page fits the screen, and axe finds nothing serious in ${colorScheme}`, async ({
    page,
  }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    for (const question of [...questions, 'legion?attack=1r1b1w&aim=1&defense=red&~view=roll']) {
      await page.goto(`#/${question}`);
      await page.reload();
      await answered(page);
      if (question === 'game') await expect(page.locator('.cm-editor')).toBeVisible();
      const { violations } = await new AxeBuilder({ page }).analyze();
      const serious = violations.filter(
        ({ impact }) => impact === 'serious' || impact === 'critical',
      );
      expect(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ''}`),
        question,
      ).toEqual([]);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect(width, question).toBe(page.viewportSize()?.width);
    }
  });
}

test('it asks no other host, has a manifest, and works offline', async ({
  page,
  context,
  baseURL,
}) => {
  const requested: string[] = [];
  context.on('request', (request) => requested.push(request.url()));
  await page.goto('#/dice');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const devTools = await context.newCDPSession(page);
  const manifest = await devTools.send('Page.getAppManifest');
  expect(manifest.errors).toEqual([]);
  expect(JSON.parse(manifest.data ?? '')).toMatchObject({ display: 'standalone' });

  await context.setOffline(true);
  await page.goto('#/game');
  await page.reload();
  await expect(glance(page)).toContainText('exact');
  await expect(page.locator('.cm-editor')).toBeVisible();
  expect(requested.filter((url) => !url.startsWith(baseURL ?? '?'))).toEqual([]);
});

test('what the first answer needs is under 1.5 MB gzipped', async () => {
  // The editor is loaded only for a game of one's own.
  const notNeeded = /^editor-|\.(txt|xz)$/;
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

test('a new version takes over an open page', async ({ page }) => {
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
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    version = 'new';
    await page.reload();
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
