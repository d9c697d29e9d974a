import { join } from 'node:path';
import { megaBlasts, resume } from '../browser/crush';
import type { Rig, Size } from '../browser/rig';
import { Studio } from './studio';

/** Photographs each screen of Crush, and the blast once more as `cover`. */
export async function takeCrushStills(
  rig: Rig,
  folder: string,
  size: Size,
  cover: string,
): Promise<void> {
  const studio = await Studio.open(rig, size, { quality: 'high' });
  const { page } = studio;
  const still = studio.photographer(join(folder, `${size.width}-crush`));
  const press = (name: string): Promise<void> => page.getByRole('button', { name }).click();
  const blast = megaBlasts(3)[2]!;

  await resume(page, blast);
  await studio.frames(12);
  await studio.type(blast.word);
  await still('path', '.cells');
  await page.keyboard.press('Enter');
  await still('blast', '.cells', 15);
  await page.screenshot({ path: cover, quality: 85 });
  await studio.frames(40);
  await press('Market');
  await press('Buy Wheel');
  await still('market', 'text=You have 1.');
  await press('Done');
  await press('Wheel');
  await still('joker', '.word-field .primary');
  await press('Leave');
  await press('End game');
  await still('result', '.chips', 30);
  await page.getByRole('link', { name: 'History' }).click();
  await still('history', '.game-cards');
  await page.getByRole('link', { name: 'Play' }).click();
  await still('set-up', '.set-up');
  await page.close();
}
