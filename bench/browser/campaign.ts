import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import type { StageSetup } from '../../engine/campaign';
import { rounded } from '../statistics';
import { blankFrameRate, framesDuring, framesPerSecond, p99FrameMs } from './frames';
import {
  type BrowserHarness,
  FULL_HD,
  HD,
  openTab,
  type PageSnapshot,
  readSnapshot,
} from './harness';
import { readLatencies, recordLatenciesIn, summariseLatencies } from './key-latency';

const KEY_GAP_MS = 110;
/** The second district's boss is the Hive, which has the most ships. */
const HIVE_DISTRICT = 1;
/** The bot has each of these at its highest level. They have the largest effects. */
const UPGRADES = ['chain', 'bomb', 'push', 'gold', 'fire', 'ice'];

/** Measures the frames of a whole fight with the Hive, and then how soon a letter is lit in another. */
export async function reportBossFight(harness: BrowserHarness): Promise<void> {
  const page = await openTab(harness, FULL_HD);
  const blank = await blankFrameRate(page);
  await openBoss(page, harness.url, HIVE_DISTRICT);
  const frames = await framesDuring(page, () => fight(page, ({ scene }) => scene !== 'play'));
  const quality = await page.locator('html').getAttribute('data-quality');
  const ending = await page.locator('.debrief h1').textContent();

  // The reader of lit letters needs the field at its actual size.
  await page.setViewportSize(HD);
  await openBoss(page, harness.url, HIVE_DISTRICT);
  await recordLatenciesIn(page);
  await fight(page, ({ tick }) => tick > 3000);
  const latencies = await readLatencies(page);
  await page.close();

  console.log('\nFrames a second in a fight with the Hive, on Auto (target 0.9 at 1920x1080)');
  console.table([
    {
      ending,
      'ended on': quality,
      blank: rounded(blank, 1),
      ratio: rounded(framesPerSecond(frames) / blank),
      'in Fever': rounded(framesPerSecond(frames.filter(({ fever }) => fever)) / blank),
      'p99 ms': rounded(p99FrameMs(frames), 1),
    },
  ]);
  console.log('Key press to lit letter in such a fight, at 1280x720 (target: frame 1 at p99)');
  console.table([summariseLatencies(latencies)]);
}

/** Challenges a district's boss, as a quick typist who has many upgrades. */
export async function openBoss(page: Page, url: string, district: number): Promise<void> {
  await page.goto(`${url}campaign`);
  await page.locator('.district, .first-visit').first().waitFor();
  if (await page.locator('.first-visit').isVisible())
    await page.getByRole('button', { name: 'Skip' }).click();
  await page.getByRole('combobox', { name: 'Clues' }).selectOption('uz');
  await page.locator('.district').nth(district).click();
  await page.getByRole('button', { name: /^Boss/ }).click();
  await page.getByRole('textbox', { name: 'Type here' }).waitFor();
  page.once('dialog', (dialog) => void dialog.accept());
  // The stage is taken to a new history entry, because leaving this one saves it again.
  await page.evaluate((upgrades) => {
    const entry = history.state as StageEntry;
    const saved = entry.values['campaign.stage.1'];
    const setup = {
      ...saved.setup,
      wpm: 100,
      knownShips: ['drone', 'boss'],
      upgrades: [...upgrades, ...upgrades, ...upgrades],
    };
    history.pushState(
      {
        ...entry,
        values: { 'campaign.stage.1': { ...saved, id: 'bench', log: undefined, setup } },
      },
      '',
    );
  }, UPGRADES);
  await page.reload();
  await page.getByRole('textbox', { name: 'Type here' }).waitFor();
}

interface StageEntry {
  readonly values: { readonly 'campaign.stage.1': { readonly setup: StageSetup } };
}

/** Gives the answer of the most urgent ship. A weak point's word is found by its sentence. */
export async function nextAnswer(page: Page, { words }: PageSnapshot): Promise<string | undefined> {
  const ship = words.find(({ targeted }) => !targeted);
  if (ship?.text !== '') return ship?.text;
  return page.evaluate(() => {
    const clue = document.querySelector('.overlays > .spoken')!.textContent;
    const { setup } = (history.state as StageEntry).values['campaign.stage.1'];
    return setup.words.find(({ gap }) => gap && clue.startsWith(gap.text))?.text;
  });
}

async function fight(page: Page, isDone: (snapshot: PageSnapshot) => boolean): Promise<void> {
  for (
    let snapshot = await readSnapshot(page);
    !isDone(snapshot);
    snapshot = await readSnapshot(page)
  ) {
    if (snapshot.paused) throw new Error('The game stopped by itself.');
    const text = await nextAnswer(page, snapshot);
    if (text) await page.keyboard.type(`${text}\n`, { delay: KEY_GAP_MS });
    else await sleep(KEY_GAP_MS);
  }
}
