import { join } from 'node:path';
import { crowdedDuel, resumeDuel } from '../browser/duel';
import type { Rig, Size } from '../browser/rig';
import { Studio } from './studio';

/** Photographs each screen of Duel, and a hit once more as `cover`. */
export async function takeDuelStills(
  rig: Rig,
  folder: string,
  size: Size,
  cover: string,
): Promise<void> {
  const studio = await Studio.open(rig, size, { quality: 'high' });
  const { page } = studio;
  const still = studio.photographer(join(folder, `${size.width}-duel`));
  const typeAt = async (lit: string): Promise<void> =>
    studio.type((await page.locator(`${lit} .tag`).first().textContent())!);

  await resumeDuel(page, crowdedDuel(4, 'human'));
  await still('table', '.tag');
  await typeAt('[data-key="row-3"] [data-lit]');
  await still('aim', '[data-lit=target]');
  await typeAt('.minion[data-lit=target]');
  await still('hit', '.tag', 10);
  await page.screenshot({ path: cover, quality: 85 });
  await page.getByRole('button', { name: 'Leave' }).click();
  await page.getByRole('button', { name: 'End game' }).click();
  await still('end', '.ending', 30);
  await page.locator('[data-key=set-up]').click();
  await still('set-up', '.duel-record');
  await page.close();
}
