import { TICKS_PER_SECOND } from '../../engine/core/tick';
import { rounded } from '../statistics';
import { blankFrameRate, framesDuring, framesPerSecond, p99FrameMs } from './frames';
import {
  type BrowserHarness,
  FULL_HD,
  HD,
  openTab,
  readSnapshot,
  type Size,
  startRun,
} from './harness';
import { typeUntil } from './typist';

/** The run lasts long enough for two Fevers. */
const PLAY_SECONDS = 46;
/** These stand for an old computer of a school's lab. */
const LAB_SCREEN: Size = { width: 1366, height: 768 };
const LAB_SLOWDOWN = 4;
/** The slowing also multiplies whatever else delays the page, so these runs differ the most. */
const LAB_RUNS = 5;

/** Compares the frame rate during a run with that of a blank page that only asks for frames. */
export async function reportFrameRate(harness: BrowserHarness): Promise<void> {
  const rows = [await measure(harness, HD), await measure(harness, FULL_HD)];
  for (let run = 0; run < LAB_RUNS; run++)
    rows.push(await measure(harness, LAB_SCREEN, LAB_SLOWDOWN));
  console.log(
    `\nFrames a second, ${PLAY_SECONDS} s of Level 3 on Auto (targets: 0.95, and 0.9 in Fever; slowed 0.85)`,
  );
  console.table(rows);
}

async function measure(harness: BrowserHarness, size: Size, slowdown = 1): Promise<object> {
  const page = await openTab(harness, size);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const blank = await blankFrameRate(page);

  await page.goto(harness.url);
  await startRun(page, 3);
  await page.waitForFunction(() => window.cybertyper.snapshot().tick > 0);
  const frames = await framesDuring(page, () =>
    typeUntil(page, ({ tick }) => tick >= PLAY_SECONDS * TICKS_PER_SECOND),
  );
  const { combo } = await readSnapshot(page);
  const quality = await page.locator('html').getAttribute('data-quality');
  await page.close();

  return {
    window: `${size.width}x${size.height}`,
    slowdown,
    hits: combo,
    'ended on': quality,
    blank: rounded(blank, 1),
    play: rounded(framesPerSecond(frames), 1),
    ratio: rounded(framesPerSecond(frames) / blank),
    'in Fever': rounded(framesPerSecond(frames.filter(({ fever }) => fever)) / blank),
    'p99 ms': rounded(p99FrameMs(frames), 1),
  };
}
