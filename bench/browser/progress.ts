import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { Random } from '../../engine/core/random';
import type { ProgressEvent } from '../../engine/progress/event';
import { RUN_EVENT } from '../../engine/typing';
import type { WordEntry } from '../../engine/words/word';
import { writeProgress } from '../../formats/progress';
import { withFolder, withProcess } from '../launch';
import { median, rounded } from '../statistics';
import { inProfile } from './rig';

const [SMALL, LARGE] = [10_000, 100_000];
const OPENINGS = 7;
const MS_BETWEEN_RUNS = 45 * 60 * 1000;
const PATIENCE_MS = 10 * 60 * 1000;

/** From the address to the page's figures, in a browser profile on the disk. */
export function reportProgress(bank: readonly WordEntry[]): Promise<void> {
  return withProcess('dist/cli/main.js', {}, async (url) => {
    const [small, large] = [await measure(url, bank, SMALL), await measure(url, bank, LARGE)];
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

/** Each of 30 words hit and 2 missed, with every letter typed. */
function playedRuns(bank: readonly WordEntry[], count: number): ProgressEvent[] {
  const random = new Random(count);
  const first = Date.now() - count * MS_BETWEEN_RUNS;
  return Array.from({ length: count }, (_, index) => {
    const words = random.sample(bank, 32);
    const letters = Array.from('abcdefghijklmnopqrstuvwxyz', (letter): [string, number[]] => [
      letter,
      [7, random.int(0, 1), 5, random.int(40, 90)],
    ]);
    return {
      ...{
        device: 'bench',
        seq: index + 1,
        at: first + index * MS_BETWEEN_RUNS,
        zone: 0,
        ...RUN_EVENT,
      },
      ...{
        mode: 'classic',
        level: random.int(1, 3),
        score: random.int(0, 9000),
        maxCombo: 20,
        destroyed: 30,
      },
      ...{ speed: random.int(30, 60), accuracy: random.int(85, 100), seconds: 60 },
      letters: Object.fromEntries(letters),
      words: { missed: words.slice(0, 2), right: words.slice(2).map(({ word }) => word) },
    };
  });
}
