import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { encodeLog, newGame, prepareBlast, previewPath } from '../../engine/crush';
import { readDictionary } from '../../formats/crush/dictionary';
import { crushSetup } from '../engine/setup';
import { percentile, rounded } from '../statistics';
import { blankRate, type Frame, framesDuring, perSecond } from './frames';
import { FULL_HD, HD, openTab, type Rig, type Size } from './rig';

const BLASTS = 8;
/** Of a Mega Blast's 25, so that the edge has cut off few. */
const FEWEST_TILES = 22;
const SETTLED = '.cells[aria-busy=false]';

export interface Blast {
  /** As the page keeps an unfinished game. */
  readonly saved: string;
  readonly word: string;
}

/** 10x10 games in which typing the word fires a Mega Blast. */
export function megaBlasts(count: number): Blast[] {
  const dictionary = readDictionary('en-1', readFileSync('content/dictionaries/en-1.txt', 'utf8'));
  const blasts = [];
  for (let seed = 1; blasts.length < count; seed++) {
    const { game, shot } = prepareBlast(newGame(dictionary, crushSetup(seed)), 'mega') ?? {};
    if (!game || !shot) continue;
    if (previewPath(game, shot.path).length + shot.path.length < FEWEST_TILES) continue;
    const saved = { version: 1, id: 'a', setup: game.setup, log: encodeLog(game.log), seconds: 40 };
    blasts.push({
      saved: JSON.stringify({ ...saved, lookUp: false, hints: false }),
      word: shot.word,
    });
  }
  return blasts;
}

/** From any of the page's screens but Crush's board. */
export async function resume(page: Page, { saved }: Blast): Promise<void> {
  await page.evaluate((text) => localStorage.setItem('cybertyper.crush.game', text), saved);
  await page.getByRole('link', { name: 'Crush' }).click();
  await page.locator('.cells').waitFor();
}

export async function reportMegaBlast(rig: Rig): Promise<void> {
  const rows = [await measure(rig, HD), await measure(rig, FULL_HD)];
  console.log(`\nFrames a second through ${BLASTS} Mega Blasts on Auto (target 0.85 at 1280x720)`);
  console.table(rows);
}

async function measure(rig: Rig, size: Size): Promise<object> {
  const page = await openTab(rig, size);
  const blank = await blankRate(page);
  const each: Frame[][] = [];
  for (const blast of megaBlasts(BLASTS)) {
    await page.goto(rig.url);
    await resume(page, blast);
    await page.locator(SETTLED).waitFor();
    await page.keyboard.type(blast.word, { delay: 150 });
    await sleep(1000);
    each.push(
      await framesDuring(page, async () => {
        await page.keyboard.press('Enter');
        await page.waitForFunction((settled) => document.querySelector(settled) !== null, SETTLED);
      }),
    );
    await page.getByText('Mega Blast!').waitFor();
  }
  const quality = await page.locator('html').getAttribute('data-quality');
  await page.close();
  const frames = each.flat();
  return {
    window: `${size.width}x${size.height}`,
    'ended on': quality,
    frames: frames.length,
    blank: rounded(blank, 1),
    blast: rounded(perSecond(frames), 1),
    ratio: rounded(perSecond(frames) / blank),
    'worst blast': rounded(Math.min(...each.map(perSecond)) / blank),
    'p99 ms': rounded(
      percentile(
        frames.map(({ ms }) => ms),
        0.99,
      ),
      1,
    ),
  };
}
