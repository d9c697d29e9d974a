import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { COUNTDOWN_MS, MAX_SEATS } from '../../engine/live';
import { blankFrameRate, framesDuring, framesPerSecond } from '../browser/frames';
import { type BrowserHarness, FULL_HD, HD, openTab, type Size } from '../browser/harness';
import { rounded } from '../statistics';
import { seatName } from './client';
import { addScripts, playScript, seatPlayers } from './scripted-rooms';

const SECONDS = 15;

export async function reportHostFrames(harness: BrowserHarness): Promise<void> {
  const rows = [];
  for (const size of [HD, FULL_HD])
    for (const game of ['Race', 'Teams', 'Boss']) rows.push(await measure(harness, size, game));
  console.log(`\nThe host screen with ${MAX_SEATS} seats, for ${SECONDS} s`);
  console.table(rows);
}

async function measure(harness: BrowserHarness, size: Size, game: string): Promise<object> {
  const page = await openTab(harness, size);
  const blank = await blankFrameRate(page);
  const frames = await whileHosting(page, { url: harness.url, game, seats: MAX_SEATS }, () =>
    framesDuring(page, () => sleep(SECONDS * 1000)),
  );
  await page.close();
  return {
    window: `${size.width}x${size.height}`,
    game,
    blank: rounded(blank, 1),
    host: rounded(framesPerSecond(frames), 1),
    ratio: rounded(framesPerSecond(frames) / blank),
  };
}

interface Hosting {
  readonly url: string;
  readonly game: string;
  readonly seats: number;
  readonly nameOf?: typeof seatName;
  readonly inLobby?: () => Promise<unknown>;
}

/** Hosts a round of a minute in the page, and runs `work` while scripted seats play it. */
export async function whileHosting<T>(
  page: Page,
  { url, game, seats, nameOf, inLobby }: Hosting,
  work: () => Promise<T>,
): Promise<T> {
  const press = (name: string): Promise<void> =>
    page.getByRole('button', { name, exact: true }).click();
  await page.goto(`${url}live`);
  await press('Host a game');
  await page.getByRole('radio', { name: new RegExp(`^${game}`) }).check();
  await page.getByLabel('Minutes').selectOption('1');
  if (game === 'Teams') await page.getByLabel('Number of teams').selectOption('6');
  await press('Create room');
  const seated = await seatPlayers(
    url,
    await page.getByLabel('Room code').innerText(),
    seats,
    nameOf,
  );
  await inLobby?.();
  await press('Start round');
  await press('Pause');
  const scripted = await addScripts(seated, 1, (place) => 20 + (place % 41));
  await press('Resume');
  const startMs = performance.now() + COUNTDOWN_MS;
  const stop = new AbortController();
  const playing = Promise.all(scripted.map((seat) => playScript(seat, 1, startMs, stop)));
  await sleep(COUNTDOWN_MS + 1000);
  const result = await work();
  stop.abort();
  await playing;
  for (const { socket } of seated) socket.disconnect();
  return result;
}
