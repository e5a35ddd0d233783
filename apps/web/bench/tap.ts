// How soon a tap on an ordinary Legion attack is answered, with the processor slowed four times.
// Chromium can slow only the page's own thread, so the worker's time is multiplied here.

import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { chromiumOptions, phone } from '../browser.ts';

const slowdown = 4;
const attack = 'attack=3r3b4w&attack-surge=hit&aim=2&pierce=1&defense=red&dodge=1&cover=heavy';
const taps = ['Black dice', 'Aim', 'Dodge', 'Pierce', 'Armor'].flatMap((label) => [
  `More ${label}`,
  `Less ${label}`,
]);

/** From the tap to the frame after the one that shows the answer. It runs in the page. */
async function timeTap(label: string): Promise<{ all: number; worker: number }> {
  const glance = document.querySelector('.glance');
  const frame = (): Promise<number> => new Promise(requestAnimationFrame);
  const start = performance.now();
  document.querySelector<HTMLElement>(`[aria-label="${label}"]`)?.click();
  const last = (): PerformanceEntry | undefined => performance.getEntriesByName('engine').at(-1);
  const isAnswered = (): boolean =>
    (last()?.startTime ?? 0) > start && glance?.getAttribute('aria-busy') === 'false';
  while (!isAnswered()) await frame();
  await frame();
  return { all: performance.now() - start, worker: last()?.duration ?? 0 };
}

const server = await preview({ preview: { port: 4178 } });
const browser = await chromium.launch(chromiumOptions);
const page = await browser.newPage(phone);
await page.goto(`${server.resolvedUrls?.local[0] ?? ''}#/legion?${attack}`);
await page.locator('.glance b').first().waitFor();
const devTools = await page.context().newCDPSession(page);
await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });

const times: number[] = [];
for (const label of [...taps, ...taps, ...taps]) {
  const { all, worker } = await page.evaluate(timeTap, label);
  times.push(all + (slowdown - 1) * worker);
}
times.sort((one, other) => one - other);
const shown = (time = 0): string => `${time.toFixed(0)} ms`;
console.log(
  `${times.length} taps: median ${shown(times[times.length / 2])}, slowest ${shown(times.at(-1))}`,
);
await browser.close();
await server.close();
