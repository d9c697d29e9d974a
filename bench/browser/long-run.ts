import type { CDPSession } from 'playwright-core';
import { TICKS_PER_MINUTE } from '../../engine/core/tick';
import { mean, rounded } from '../statistics';
import { HD, openTab, type Rig, startRun } from './rig';

/** Six ticks and one key to a frame: 120 words a minute. */
const FRAME_MS = 100;
/** The run ends at 60 minutes, and takes its world with it. */
const MARGIN_TICKS = 30;

declare const fastClock: { frame: (ms: number) => void };

/** Whether an hour of play leaves the page any heavier than six minutes do. */
export async function reportLongRun(rig: Rig): Promise<void> {
  // Frames of 100 ms would step Auto down.
  const page = await openTab(rig, HD, { quality: 'light' });
  const devTools = await page.context().newCDPSession(page);
  await page.goto(rig.url);
  await page.evaluate(installFastClock);
  await startRun(page, 3);

  const playTo = async (minutes: number): Promise<Record<string, number>> => {
    const endTick = minutes * TICKS_PER_MINUTE - MARGIN_TICKS;
    await page.evaluate(play, { endTick: endTick - TICKS_PER_MINUTE, frameMs: FRAME_MS });
    const entities = await page.evaluate(play, { endTick, frameMs: FRAME_MS });
    // Sounds run on the real clock, and hold their nodes until they end.
    await page.waitForTimeout(2000);
    return { ...(await weigh(devTools)), entities: rounded(mean(entities), 1) };
  };
  const early = await playTo(6);
  const late = await playTo(60);
  await page.close();

  const ratio = Object.fromEntries(
    Object.keys(early).map((key) => [key, rounded(late[key]! / early[key]!, 3)]),
  );
  console.log('\nA bot on Level 3, on a fast clock (target: within 10%)');
  console.table({ '6 minutes': early, '60 minutes': late, ratio });
}

async function weigh(devTools: CDPSession): Promise<Record<string, number>> {
  for (let round = 0; round < 3; round++) await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize, embedderHeapUsedSize } =
    await devTools.send('Runtime.getHeapUsage');
  const { nodes } = await devTools.send('Memory.getDOMCounters');
  return {
    'heap kB': Math.round(usedSize / 1000),
    'buffers kB': Math.round(backingStorageSize / 1000),
    "browser's objects kB": Math.round(embedderHeapUsedSize / 1000),
    'DOM nodes': nodes,
  };
}

/** Runs in the page. Frames come only when asked for, each as long as is said. */
function installFastClock(): void {
  let now = performance.now();
  let waiting: FrameRequestCallback[] = [];
  performance.now = (): number => now;
  window.requestAnimationFrame = (callback): number => waiting.push(callback);
  const frame = (ms: number): void => {
    now += ms;
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(now);
  };
  Object.assign(window, { fastClock: { frame } });
}

/** Runs in the page. Types through the real field, and gives the number of entities at each frame. */
async function play({ endTick, frameMs }: { endTick: number; frameMs: number }): Promise<number[]> {
  const field = document.querySelector('input')!;
  const entities: number[] = [];
  for (
    let seen = window.cybertyper.snapshot();
    seen.tick < endTick;
    seen = window.cybertyper.snapshot()
  ) {
    if (seen.paused || seen.hp === 0) throw new Error(`The bot was stopped at tick ${seen.tick}.`);
    entities.push(seen.words.length + seen.shots.length + seen.particles);
    const open = seen.words.filter(({ targeted }) => !targeted);
    // On Level 3 a word's age in ticks is half its y. One is let through every two minutes.
    const text = open.find(
      ({ y }) => Math.abs(((seen.tick - y / 2) % 7200) - 5400) > 25 || seen.fever,
    )?.text;
    if (text === field.value) {
      field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
    } else if (text) {
      field.value = text.slice(0, field.value.length + 1);
      field.dispatchEvent(new InputEvent('input'));
    }
    fastClock.frame(frameMs);
    // Lets the HUD follow, and now and then lets the browser paint.
    await (entities.length % 20 ? Promise.resolve() : new Promise((go) => setTimeout(go)));
  }
  return entities;
}
