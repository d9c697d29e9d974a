import { TICKS_PER_SECOND } from '../../engine/core/tick';
import { percentile, rounded } from '../statistics';
import { blankRate, framesDuring, perSecond } from './frames';
import { FULL_HD, HD, look, openTab, type Rig, type Size, startRun } from './rig';
import { typeUntil } from './typist';

/** Long enough for two Fevers. */
const PLAY_SECONDS = 46;

/** Frames a second in play, against a blank page that does nothing but ask for frames. */
export async function reportFrameRate(rig: Rig): Promise<void> {
  const rows = [await measure(rig, HD), await measure(rig, FULL_HD)];
  console.log(`\nFrames a second, ${PLAY_SECONDS} s of Level 3 on Auto (target 0.85 at 1280x720)`);
  console.table(rows);
}

async function measure(rig: Rig, size: Size): Promise<object> {
  const page = await openTab(rig, size);
  const blank = await blankRate(page);

  await page.goto(rig.url);
  await startRun(page, 3);
  await page.waitForFunction(() => window.cybertyper.snapshot().tick > 0);
  const frames = await framesDuring(page, () =>
    typeUntil(page, ({ tick }) => tick >= PLAY_SECONDS * TICKS_PER_SECOND),
  );
  const { combo } = await look(page);
  const quality = await page.locator('html').getAttribute('data-quality');
  await page.close();

  return {
    window: `${size.width}x${size.height}`,
    hits: combo,
    'ended on': quality,
    blank: rounded(blank, 1),
    play: rounded(perSecond(frames), 1),
    ratio: rounded(perSecond(frames) / blank),
    'in Fever': rounded(perSecond(frames.filter(({ fever }) => fever)) / blank),
    'p99 ms': rounded(
      percentile(
        frames.map(({ ms }) => ms),
        0.99,
      ),
      1,
    ),
  };
}
