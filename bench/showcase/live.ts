import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BrowserHarness, HD, openTab } from '../browser/harness';
import { whileHosting } from '../live/host-frames';
import { SAMPLE_NAMES } from './classes';

/** Takes stills of the host screen in each game. The race's goes into the docs too. */
export async function takeLiveStills(harness: BrowserHarness, folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (const game of ['Race', 'Teams', 'Boss']) {
    const page = await openTab(harness, HD);
    const still = (moment: string): Promise<unknown> =>
      page.screenshot({ path: join(folder, `live-${game.toLowerCase()}-${moment}.png`) });
    const hosting = {
      url: harness.url,
      game,
      seats: SAMPLE_NAMES.length,
      nameOf: (place: number): string => SAMPLE_NAMES[place]!,
      inLobby: (): Promise<unknown> => sleep(500).then(() => still('lobby')),
    };
    await whileHosting(page, hosting, async () => {
      await sleep(35_000);
      await still('round');
      if (game === 'Race') await page.screenshot({ path: 'docs/live.jpg', quality: 75 });
      await page.locator('.podium').waitFor();
      await sleep(2000);
      await still('podium');
    });
    await page.close();
  }
}
