import { join } from 'node:path';
import { nextAnswer, openBoss } from '../browser/campaign';
import { type BrowserHarness, readSnapshot, type Size } from '../browser/harness';
import { SteppedPage } from './stepped-page';

const BOSSES = 4;

/** Takes a screenshot of each boss and of the map. The first boss and the map are also saved for the README. */
export async function takeCampaignStills(
  harness: BrowserHarness,
  folder: string,
  size: Size,
  coverFiles: Record<'boss' | 'map', string>,
): Promise<void> {
  const stepped = await SteppedPage.open(harness, size, { quality: 'light' });
  const { page } = stepped;
  const takeStill = stepped.createStillTaker(join(folder, `${size.width}-campaign`));
  const shootWhile = async (
    goesOn: (isCrowded: boolean, combo: number) => boolean,
  ): Promise<void> => {
    for (
      let snapshot = await readSnapshot(page);
      snapshot.scene === 'play';
      snapshot = await readSnapshot(page)
    ) {
      if (
        !goesOn(
          snapshot.words.some(({ text }) => text === '') && snapshot.words.length > 1,
          snapshot.combo,
        )
      )
        return;
      const text = await nextAnswer(page, snapshot);
      if (text) await page.keyboard.type(`${text}\n`);
      await stepped.advanceFrames(4, 200);
    }
  };

  for (let district = 0; district < BOSSES; district++) {
    await openBoss(page, harness.url, district);
    await shootWhile((isCrowded, combo) => !isCrowded || combo < 3);
    await stepped.advanceFrames(30);
    const snapshot = await readSnapshot(page);
    const shown = snapshot.words.find(({ text }) => text)?.text;
    await page.keyboard.type(`${shown ?? (await nextAnswer(page, snapshot)) ?? ''}\n`);
    await takeStill(`boss-${district}`, 'canvas', 10);
    if (district === 0) await page.screenshot({ path: coverFiles.boss, quality: 85 });
  }
  await shootWhile(() => true);
  await takeStill('debrief', '.word-report');
  await page.getByRole('link', { name: 'Map' }).click();
  await takeStill('map', '.district');
  await page.screenshot({ path: coverFiles.map, quality: 85 });
  await page.close();
}
