import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { TICKS_PER_SECOND } from '../../engine/core/tick';
import { look, type Rig, type Size, startRun } from '../browser/rig';
import { Studio } from './studio';

/** Plays one run and photographs each of its moments. */
export async function takeStills(
  rig: Rig,
  folder: string,
  quality: string,
  size: Size,
): Promise<void> {
  const studio = await Studio.open(rig, size, { quality });
  const { page } = studio;
  const still = (moment: string): Promise<Buffer> =>
    page.screenshot({ path: join(folder, `${size.width}-${quality}-${moment}.png`) });

  await studio.frames(1);
  await still('start');
  await startRun(page, 2, quality);
  const begunMs = performance.now();
  for (let hits = 0; hits < 8; hits++) await studio.shoot();

  await studio.shoot(170);
  await page.keyboard.type((await studio.nextWord()).slice(0, 2));
  await studio.frames(3);
  await still('shot');
  await studio.until(({ shots }) => shots.length === 0, true);
  await studio.frames(4);
  await still('shatter');
  await page.keyboard.press('Control+Backspace');

  await studio.until(({ words }) => words.some(({ y }) => y > 530));
  await studio.until(({ hp }) => hp < 100, true);
  await studio.frames(5);
  await still('miss');

  for (let hits = 0; hits < 20; hits++) await studio.shoot(hits < 17 ? 0 : 280);
  await studio.until(({ fever }) => fever, true);
  await studio.frames(8);
  await still('fever');
  await studio.shoot();
  await studio.until(({ shots }) => shots.length === 0, true);
  await studio.frames(5);
  await still('fever-hit');

  await studio.until(({ hp }) => hp <= 30);
  await studio.until(({ words }) => words.some(({ y }) => y > 470));
  await studio.type((await look(page)).words[0]!.text.slice(0, 2));
  await studio.frames(4);
  await still('low-hp');
  await page.keyboard.press('Escape');
  await still('pause');
  await page.keyboard.press('Escape');

  const { tick } = await studio.until(({ hp }) => hp < 10);
  // The server takes no run that is longer than the time since it was issued.
  await sleep(Math.max(0, begunMs + (1000 * tick) / TICKS_PER_SECOND + 2000 - performance.now()));
  await studio.until(({ hp }) => hp === 0, true);
  await studio.frames(6);
  await still('game-over');
  await studio.until(({ scene }) => scene === 'result');
  await page.getByRole('table').waitFor();
  await studio.frames(8, 200);
  await still('result');
  await page.close();
}
