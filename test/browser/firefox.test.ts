// Each game is played briefly in the machine's Firefox. Playwright drives only its own build of Firefox, so this uses Puppeteer.
import { type Browser, launch, type Page } from 'puppeteer-core';
import { openDictionary } from '../../api/crush/dictionaries';
import { Clock } from '../../api/platform/clock';
import { replay, wordsOn } from '../../engine/crush';
import { findProgram } from '../../scripts/lib/run';
import { useApp } from '../support/app';
import { eventually } from '../support/eventually';

const FIREFOX = findProgram(['firefox-esr', 'firefox']);
const app = useApp(
  {},
  { override: (builder) => builder.overrideProvider(Clock).useValue(new Clock()) },
);
let browser: Browser;
let page: Page;
const errors: string[] = [];

const shows = (text: string) =>
  page.waitForFunction((wanted) => document.body.textContent.includes(wanted), {}, text);
const press = (name: string) =>
  page
    .locator(
      `::-p-xpath((//button|//a)[normalize-space()="${name}" and not(@aria-disabled="true")][not(//dialog) or ancestor::dialog])`,
    )
    .click();

async function shootWord() {
  const word = await page.waitForFunction(() => {
    const { paused, words = [] } = window.cybertyper?.snapshot() ?? {};
    return !paused && words.find(({ targeted, text }) => text && !targeted)?.text;
  });
  await page.keyboard.type(`${await word.jsonValue()}\n`);
}

async function shootUntilScored() {
  do await shootWord();
  while ((await page.evaluate(() => window.cybertyper.snapshot().score)) === 0);
}

(FIREFOX ? describe : describe.skip)('in Firefox', () => {
  beforeAll(async () => {
    browser = await launch({ browser: 'firefox', executablePath: FIREFOX });
    [page] = await browser.pages();
    page.setDefaultTimeout(60_000);
    await page.setViewport({ width: 1280, height: 720 });
    page.on('dialog', (question) => void question.accept());
    page.on('pageerror', (error) => errors.push(String(error)));
    await page.goto(app.url);
    // On a busy machine a long frame would pause a game, so the lightest quality is chosen.
    await page.evaluate(
      (text) => localStorage.setItem('cybertyper.settings', text),
      JSON.stringify({ version: 1, quality: 'lightest', pauseOnFocusLoss: false }),
    );
  });
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(() => browser?.close());

  test('a run of Type is verified by the server', async () => {
    await page.goto(app.url);
    await page.locator('.start input').fill('Fox');
    await page.locator('label:has([type=radio])').click();
    await press('Start');
    await shootUntilScored();
    await page.keyboard.press('Escape');
    await press('End run');
    await shows('Global TOP 5');
    await shows('Fox');
    await eventually(async () =>
      expect((await app.api.get('/rankings')).body).toMatchObject([
        { playerName: 'Fox', verified: true },
      ]),
    );
  });

  test('a ship of Campaign is shot', async () => {
    await page.goto(`${app.url}campaign`);
    await press('Skip');
    await press('Play');
    await shootUntilScored();
  });

  test("a round of Live ends with the server's score", async () => {
    await page.goto(`${app.url}live`);
    await press('Host a game');
    await press('Create room');
    await press('Play too');
    await page.locator('dialog input').fill('Fox');
    await press('Join');
    await press('Start round');
    await shootUntilScored();
    await press('End round');
    await press('End round');
    await page.waitForSelector('.podium ::-p-text(Fox)');
  });

  test('a word of Crush is scored', async () => {
    const saved = () =>
      page.evaluate(() => JSON.parse(localStorage.getItem('cybertyper.crush.game')));
    await page.goto(`${app.url}crush`);
    await press('Start');
    await page.waitForSelector('[aria-label=Grid]:not([aria-busy=true])');
    const { setup } = await saved();
    const dictionary = openDictionary(setup.dictionary);
    const [{ word }] = wordsOn(replay(dictionary, setup, (await saved()).log).at(-1));
    await page.keyboard.type(`${word}\n`);
    await eventually(async () =>
      expect(replay(dictionary, setup, (await saved()).log).at(-1).score).toBeGreaterThan(0),
    );
  });

  test('a turn of Duel is ended by typing', async () => {
    await page.goto(`${app.url}duel`);
    await press('Start');
    const tag = await page.waitForSelector('[data-key=end][data-lit] .tag');
    await page.keyboard.type(await tag.evaluate(({ textContent }) => textContent));
    await shows('Round 2');
  });

  test('a question of Study is marked, and the answer is there after a reload', async () => {
    await page.goto(`${app.url}study/driving/test/ticket?which=1`);
    await page.waitForSelector('.runner .option');
    // A new question ignores keys for a moment.
    while (!(await page.$('.runner .option.right'))) await page.keyboard.press('1', { delay: 100 });
    await page.goto(`${app.url}study/driving`);
    await shows('Answers1');
  });
});
