import { gzipSync } from 'node:zlib';
import type { Request } from 'playwright-core';
import { rounded } from '../statistics';
import { type BrowserHarness, HD, openTab, startRun } from './harness';

/** Measures the gzipped script that Start needs, and all that has arrived by the first tick. */
export async function reportWeight(harness: BrowserHarness): Promise<void> {
  const page = await openTab(harness, HD);
  const requests: Request[] = [];
  page.on('request', (request) => requests.push(request));

  // Scripts that the HTML does not name are held back until Start has been seen to work.
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  const html = await (await page.request.get(harness.url)).text();
  const isInHtml = (url: string): boolean => html.includes(new URL(url).pathname);
  await page.route(
    (url) => url.pathname.endsWith('.js') && !isInHtml(url.href),
    (route) => released.then(() => route.continue()),
  );
  await page.goto(harness.url, { waitUntil: 'domcontentloaded' });
  await page.getByRole('textbox').fill('bench');
  await page.getByRole('radio').first().check();
  await page.getByRole('button', { name: 'Start', exact: true }).click({ trial: true });
  const beforeStart = await gzippedKb(requests.filter((request) => isInHtml(request.url())));

  release();
  await startRun(page, 3);
  await page.waitForFunction(() => window.cybertyper.snapshot().tick > 0);
  const beforePlay = await gzippedKb(requests);
  const origin = new URL(harness.url).origin;
  const elsewhere = requests.filter((request) => new URL(request.url()).origin !== origin);
  await page.close();

  console.log('\nGzipped script (targets: 60 kB, 230 kB, no request elsewhere)');
  console.table([
    {
      'before Start kB': beforeStart,
      'before play kB': beforePlay,
      requests: requests.length,
      'to another origin': elsewhere.length,
    },
  ]);
}

async function gzippedKb(requests: readonly Request[]): Promise<number> {
  let bytes = 0;
  for (const request of requests.filter((candidate) => candidate.resourceType() === 'script')) {
    bytes += gzipSync(await (await request.response())!.body()).length;
  }
  return rounded(bytes / 1000, 1);
}
