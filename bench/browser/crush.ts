import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { encodeLog, newGame, prepareBlast, previewPath } from '../../engine/crush';
import { readDictionary } from '../../formats/crush/dictionary';
import { crushSetup } from '../engine/setup';
import { rounded } from '../statistics';
import { blankFrameRate, type Frame, framesDuring, framesPerSecond, p99FrameMs } from './frames';
import { type BrowserHarness, FULL_HD, HD, openTab, type Size } from './harness';

const BLASTS = 8;
/**
 * A Mega Blast clears up to 25 tiles. This minimum leaves out blasts that the grid's edge cuts
 * short.
 */
const MIN_TILES = 22;
const SETTLED_SELECTOR = '.cells[aria-busy=false]';

export interface Blast {
  /** This is the unfinished game, in the form in which the page stores it. */
  readonly saved: string;
  readonly word: string;
}

/** Gives 10x10 games of Crush, each with a word that fires a Mega Blast when it is typed. */
export function megaBlasts(count: number): Blast[] {
  const dictionary = readDictionary('en-1', readFileSync('content/dictionaries/en-1.txt', 'utf8'));
  const blasts = [];
  for (let seed = 1; blasts.length < count; seed++) {
    const { game, shot } = prepareBlast(newGame(dictionary, crushSetup(seed)), 'mega') ?? {};
    if (!game || !shot) continue;
    if (previewPath(game, shot.path).length + shot.path.length < MIN_TILES) continue;
    const saved = { version: 1, id: 'a', setup: game.setup, log: encodeLog(game.log), seconds: 40 };
    blasts.push({
      saved: JSON.stringify({ ...saved, lookUp: false, hints: false }),
      word: shot.word,
    });
  }
  return blasts;
}

/** Stores the blast's game in the browser and opens it. The page must not be on Crush's board. */
export async function resumeCrush(page: Page, { saved }: Blast): Promise<void> {
  await page.evaluate((text) => localStorage.setItem('cybertyper.crush.game', text), saved);
  await page.getByRole('link', { name: 'Crush' }).click();
  await page.locator('.cells').waitFor();
}

/** Compares the frame rate during Mega Blasts with that of a blank page. */
export async function reportMegaBlast(harness: BrowserHarness): Promise<void> {
  const rows = [await measure(harness, HD), await measure(harness, FULL_HD)];
  console.log(`\nFrames a second through ${BLASTS} Mega Blasts on Auto (target 0.9 at 1920x1080)`);
  console.table(rows);
}

async function measure(harness: BrowserHarness, size: Size): Promise<object> {
  const page = await openTab(harness, size);
  const blank = await blankFrameRate(page);
  const framesByBlast: Frame[][] = [];
  for (const blast of megaBlasts(BLASTS)) {
    await page.goto(harness.url);
    await resumeCrush(page, blast);
    await page.locator(SETTLED_SELECTOR).waitFor();
    await page.keyboard.type(blast.word, { delay: 150 });
    await sleep(1000);
    framesByBlast.push(
      await framesDuring(page, async () => {
        await page.keyboard.press('Enter');
        await page.waitForFunction(
          (settled) => document.querySelector(settled) !== null,
          SETTLED_SELECTOR,
        );
      }),
    );
    await page.getByText('Mega Blast!').waitFor();
  }
  const quality = await page.locator('html').getAttribute('data-quality');
  await page.close();
  const frames = framesByBlast.flat();
  return {
    window: `${size.width}x${size.height}`,
    'ended on': quality,
    frames: frames.length,
    blank: rounded(blank, 1),
    blast: rounded(framesPerSecond(frames), 1),
    ratio: rounded(framesPerSecond(frames) / blank),
    'worst blast': rounded(Math.min(...framesByBlast.map(framesPerSecond)) / blank),
    'p99 ms': rounded(p99FrameMs(frames), 1),
  };
}
