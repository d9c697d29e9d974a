import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { look, type Seen } from './rig';

const KEY_GAP_MS = 70;

/** Shoots each word as it comes, with real key presses in real time, until `done`. */
export async function typeUntil(page: Page, done: (seen: Seen) => boolean): Promise<void> {
  for (let seen = await look(page); !done(seen); seen = await look(page)) {
    const word = seen.words.find(({ targeted }) => !targeted);
    if (seen.paused || seen.scene !== 'play') throw new Error('The game stopped by itself.');
    if (word) await page.keyboard.type(`${word.text}\n`, { delay: KEY_GAP_MS });
    else await sleep(KEY_GAP_MS);
  }
}
