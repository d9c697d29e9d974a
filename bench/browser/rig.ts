import { join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import { withProcess } from '../launch';

/** The part of the page's test hook that is read here; docs/testing.md has all of it. */
export interface Seen {
  scene: string;
  paused: boolean;
  tick: number;
  words: { text: string; x: number; y: number; targeted: boolean }[];
  shots: { x: number; y: number }[];
  particles: number;
  combo: number;
  hp: number;
  fever: boolean;
}

declare global {
  interface Window {
    cybertyper: { snapshot: () => Seen };
  }
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const HD: Size = { width: 1280, height: 720 };
export const FULL_HD: Size = { width: 1920, height: 1080 };

/** The built server on a free loopback port and a new database, and a headless Chromium. */
export interface Rig {
  readonly url: string;
  readonly browser: Browser;
}

export function withRig(work: (rig: Rig) => Promise<void>): Promise<void> {
  return withProcess('dist/cli/main.js', {}, async (url) => {
    const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH });
    await work({ url, browser }).finally(() => browser.close());
  });
}

/** Starts a browser whose profile is on the disk, in that folder, and closes it afterwards. */
export async function inProfile<T>(folder: string, work: (page: Page) => Promise<T>): Promise<T> {
  const options = { executablePath: process.env.CHROME_PATH, viewport: HD, locale: 'en-US' };
  const context = await chromium.launchPersistentContext(join(folder, 'profile'), options);
  return work(await context.newPage()).finally(() => context.close());
}

/** An empty tab of a player who has chosen these settings. */
export async function openTab(rig: Rig, viewport: Size, settings: object = {}): Promise<Page> {
  const value = JSON.stringify({ version: 1, ...settings });
  const origin = {
    origin: new URL(rig.url).origin,
    localStorage: [{ name: 'cybertyper.settings', value }],
  };
  return rig.browser.newPage({ viewport, storageState: { cookies: [], origins: [origin] } });
}

/** From Start to the opening countdown. */
export async function startRun(page: Page, level: number, name = 'bench'): Promise<void> {
  await page.getByRole('textbox', { name: 'Player name' }).fill(name);
  await page.getByRole('radio', { name: new RegExp(`^Level ${level}`) }).check();
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await page.getByRole('textbox', { name: 'Type here' }).waitFor();
}

export function look(page: Page): Promise<Seen> {
  return page.evaluate(() => window.cybertyper.snapshot());
}
