import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import type { WordEntry } from '../../engine/words/word';
import { writeProgress } from '../../formats/progress';
import { withFolder, withProcess } from '../launch';
import { playedRuns } from '../samples';
import { median, rounded } from '../statistics';
import { inProfile } from './rig';

const SMALL = 10_000;
const LARGE = 100_000;
const OPENINGS = 7;
const PATIENCE_MS = 10 * 60 * 1000;

/** From the address to the page's figures, in a browser profile on the disk. */
export function reportProgress(bank: readonly WordEntry[]): Promise<void> {
  return withProcess('dist/cli/main.js', {}, async (url) => {
    const small = await measure(url, bank, SMALL);
    const large = await measure(url, bank, LARGE);
    console.log(`\nThe Progress page (median of ${OPENINGS}; target for opening: at most 3)`);
    console.table(
      (['opening', 'importing'] as const).map((what) => ({
        what,
        '10,000 events, ms': Math.round(small[what]),
        '100,000 events, ms': Math.round(large[what]),
        ratio: rounded(large[what] / small[what]),
      })),
    );
  });
}

function measure(
  url: string,
  bank: readonly WordEntry[],
  count: number,
): Promise<Record<'opening' | 'importing', number>> {
  return withFolder(async (folder) => {
    const file = join(folder, 'progress.json');
    writeFileSync(file, writeProgress({ events: playedRuns(bank, count), lists: [] }).join(''));

    const importing = await inProfile(folder, async (page) => {
      await page.goto(`${url}progress`);
      await page.getByLabel('Import').waitFor({ state: 'attached' });
      const start = performance.now();
      await page.getByLabel('Import').setInputFiles(file);
      await page.getByRole('button', { name: 'Add it' }).click({ timeout: PATIENCE_MS });
      await figuresShown(page, count);
      return performance.now() - start;
    });
    const openings = await inProfile(folder, async (page) => {
      const times = [];
      while (times.length < OPENINGS) {
        await page.goto(`${url}progress`, { waitUntil: 'commit' });
        times.push(await figuresShown(page, count));
      }
      return times;
    });
    return { opening: median(openings), importing };
  });
}

/** The page's age when it first shows that so many games have been played. */
async function figuresShown(page: Page, count: number): Promise<number> {
  const shown = await page.waitForFunction(
    (text) => document.querySelector('.summary')?.textContent.includes(text) && performance.now(),
    `Games of Type${count.toLocaleString('en')}`,
    { timeout: PATIENCE_MS },
  );
  return Number(await shown.jsonValue());
}
