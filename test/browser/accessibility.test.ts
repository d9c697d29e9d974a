import axe from 'axe-core';
import { ADMIN, enrol } from '../support/accounts';
import { useApp } from '../support/app';
import { Player } from '../support/browser';
import { rankRun } from '../support/runs';
import { MEMBER, TOURS } from '../support/tours';

// These tests run the tours with different checks, window sizes and languages.

const app = useApp(ADMIN);
beforeAll(async () => {
  await enrol(app, MEMBER);
  for (const playerName of ['W'.repeat(24), 'b', 'c', 'd', 'e']) {
    await app.api
      .post('/rankings')
      .send({ playerName, score: 999_999.5, maxCombo: 1200, level: 3 });
  }
  await rankRun(app, { playerName: 'M'.repeat(24), seconds: 20 });
});

const ALL = Object.keys(TOURS);
const READING_PAGES = ['accounts', 'study', 'classes'];
const largeText = (width, height, language, more = {}) => ({
  settings: { language, quality: 'lightest', textSize: 150, ...more },
  device: { viewport: { width, height } },
});

/** A tour is slow, so each takes both checks where it can. Axe-core is needed once for each set of colours. */
const VISITS: [string, object, { tours: string[]; audited: string[] }][] = [
  ['with the default settings', {}, { tours: ALL, audited: ALL }],
  [
    'on a phone, in high contrast and Cyrillic Uzbek',
    largeText(360, 640, 'uz-Cyrl', { highContrast: true }),
    { tours: ALL, audited: ALL },
  ],
  ['in a low window, in Russian', largeText(760, 400, 'ru'), { tours: ALL, audited: [] }],
  [
    'in the light theme and Uzbek',
    largeText(1280, 720, 'uz', { theme: 'light' }),
    { tours: ALL, audited: READING_PAGES },
  ],
  ['at 4K', largeText(3840, 2160, 'en'), { tours: ['game'], audited: [] }],
];

async function expectAccessible({ page }: Player, scene: string) {
  // A card that is fading in has less contrast than it will have.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  });
  await page.evaluate(`window.axe ?? ((setTimeout) => { ${axe.source} })(realTimeout); 0`);
  const { violations, passes } = await page.evaluate(() => window['axe'].run());
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
  expect({ scene, found }).toEqual({ scene, found: [] });
  expect(passes.length).toBeGreaterThan(10);
}

async function expectToFit({ page }: Player, scene: string) {
  const outside = await page
    .locator(
      'body :is(main, header, dialog) :not(option, .word-rain *, .rows *, .wide-table *, .cell-table *, .word-grid *, .lane *)',
    )
    .evaluateAll((all) =>
      all.flatMap((element) => {
        const { left, right, width } = element.getBoundingClientRect();
        return width > 0 && (left < -10 || right > innerWidth + 10)
          ? [element.outerHTML.slice(0, 80)]
          : [];
      }),
    );
  const scrolls = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  expect({ scene, outside, scrolls }).toEqual({ scene, outside: [], scrolls: false });
}

describe.each(VISITS)('%s', (_, options, { tours, audited }) => {
  test.each(tours)('every screen of %s fits the window, and is accessible', (name) =>
    TOURS[name](app, options, async (player, scene) => {
      await expectToFit(player, scene);
      if (audited.includes(name)) await expectAccessible(player, scene);
    }),
  );
});

test('the keyboard alone reaches everything, with a focus ring, and a dialog returns the focus', async () => {
  const player = await Player.open(app.url, { serverClock: app.clock });
  const { page } = player;
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(() => {
      const focused = document.activeElement as HTMLInputElement;
      const name = focused.ariaLabel ?? focused.labels?.[0]?.textContent ?? focused.textContent;
      return getComputedStyle(focused).outlineStyle === 'none' ? `${name}, with no ring` : name;
    });
  };
  await player.nameField.waitFor();
  expect(await press('a', 'Shift+Tab')).toBe('Practice');
  expect(await press(...Array(4).fill('Shift+Tab'))).toBe('Settings');
  await press('Enter');
  await page.locator('dialog').waitFor();
  expect(await press()).toBe('Effects');
  const stops = [];
  for (let stop = 0; stop < 10; stop++) stops.push(await press('Tab'));
  expect(stops).toEqual([
    'Key ticks',
    'Music',
    'Mute',
    'Quality',
    'Reduced motion',
    'High contrast',
    'Language',
    'Pause on focus loss',
    'Actual size',
    'Done',
  ]);
  await press('Enter');
  await player.waitForDialogToClose();
  expect(await press()).toBe('Settings');

  await press(...Array(6).fill('Tab'), 'Space', 'Enter');
  await player.field.waitFor();
  expect([await press(), await press('Tab'), await press('Tab')]).toEqual([
    'Type here',
    'MuteF2',
    'PauseEsc',
  ]);
  expect([await press('Enter'), await press('Tab')]).toEqual(['Resume', 'End run']);
  await press('Enter');
  await player.board.waitFor();
  expect([await press('Tab'), await press('Tab')]).toEqual(['New Game', 'Play again']);
});

test('HP is a meter, and the next word, a miss and the end are announced politely', async () => {
  const player = await Player.playing(app, 3);
  const announcements = async () =>
    (await player.page.locator('[aria-live=polite]').allTextContents()).filter(Boolean);
  const [first] = (await player.snapshot()).words;
  expect(await announcements()).toEqual([first.text]);

  const { words } = await player.until(({ hp }) => hp === 90, 500);
  expect(await announcements()).toEqual([`Missed ${first.text}. HP 90%.`, words[0].text]);
  const meter = player.page.getByRole('meter', { name: 'HP' });
  expect([
    await meter.getAttribute('aria-valuenow'),
    await meter.getAttribute('aria-valuetext'),
  ]).toEqual(['90', '90%']);

  await player.until(({ hp }) => hp === 0, 900);
  expect((await announcements()).slice(0, 2)).toEqual([
    'Game over',
    expect.stringMatching(/HP 0%\.$/),
  ]);
  expect(await player.page.locator('[aria-live=assertive], [role=alert]').count()).toBe(0);
});
