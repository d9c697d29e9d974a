import { gzipSync } from 'node:zlib';
import type { Request } from 'playwright-core';
import { rounded } from '../statistics';
import { HD, openTab, type Rig, startRun } from './rig';

/** The script that Start needs, and all that has come by the first tick. */
export async function reportWeight(rig: Rig): Promise<void> {
  const page = await openTab(rig, HD);
  const requests: Request[] = [];
  page.on('request', (request) => requests.push(request));

  // Scripts that the HTML does not name are held back until Start has been seen to work.
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  const named = await (await page.request.get(rig.url)).text();
  const isNamed = (url: string): boolean => named.includes(new URL(url).pathname);
  await page.route(
    (url) => url.pathname.endsWith('.js') && !isNamed(url.href),
    (route) => released.then(() => route.continue()),
  );
  await page.goto(rig.url, { waitUntil: 'domcontentloaded' });
  await page.getByRole('textbox').fill('bench');
  await page.getByRole('radio').first().check();
  await page.getByRole('button', { name: 'Start', exact: true }).click({ trial: true });
  const beforeStart = await gzippedKb(requests.filter((request) => isNamed(request.url())));

  release();
  await startRun(page, 3);
  await page.waitForFunction(() => window.cybertyper.snapshot().tick > 0);
  const beforePlay = await gzippedKb(requests);
  const origin = new URL(rig.url).origin;
  const elsewhere = requests.filter((request) => new URL(request.url()).origin !== origin);
  await page.close();

  console.log('\nGzipped script (targets: 80 kB, 280 kB, no request elsewhere)');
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
  for (const request of requests.filter((one) => one.resourceType() === 'script')) {
    bytes += gzipSync(await (await request.response())!.body()).length;
  }
  return rounded(bytes / 1000, 1);
}
