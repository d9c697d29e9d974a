import axe from 'axe-core';
import { DAY_MS } from '../../engine/core/time';
import { wallDayOf } from '../../formats/time-zone';
import { ADMIN, enrol, PASSWORD } from '../support/accounts';
import { useApp } from '../support/app';
import { Player } from '../support/browser';
import { typeShips } from '../support/campaign-pages';
import { newClass, UNIT_WORDS } from '../support/classes';
import { withVoices } from '../support/devices';
import { connect, hostRoom } from '../support/live';
import { rankRun } from '../support/runs';

// Each tour visits the screens of one part of the site, and calls a check on every screen. The
// tests run the tours with different checks, window sizes and languages.

const MEMBER = 'Ш'.repeat(24);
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

// axe-core needs real timers, and the test's clock stops the page's timers.
const keepTimers = (page) => page.addInitScript('window.realTimeout = setTimeout.bind(window)');

type Check = (player: Player, scene: string) => Promise<void>;

/**
 * Opens the page. `visit` clicks one selector, waits for another, and checks the screen.
 * `visitDialog` does the same for a dialog, and then closes it.
 */
async function beginTour(options, check: Check) {
  const player = await Player.open(app.url, {
    serverClock: app.clock,
    prepare: (page) => Promise.all([keepTimers(page), withVoices(page)]),
    ...options,
  });
  const { page } = player;
  await page.locator('form').waitFor();
  await page.evaluate(() => document.fonts.ready);
  const visit = async (scene: string, press: string, shown: string) => {
    await page.locator(press).first().click();
    await page.locator(shown).first().waitFor();
    await player.wait(1500, 750);
    await check(player, scene);
  };
  const visitDialog = async (scene: string, press: string, shown = 'dialog .buttons') => {
    await visit(scene, press, shown);
    await page.keyboard.press('Escape');
    await player.waitForDialogToClose();
  };
  return { player, page, visit, visitDialog };
}

/**
 * Calls `check` on each screen of Type that a guest sees. Play is checked at low HP, with a hint.
 */
async function tourGame(options, check: Check) {
  const { player, page, visit } = await beginTour(options, check);
  await page.locator('.next-steps').waitFor();
  await check(player, 'Start');
  await page.locator('.top-bar button').last().click();
  await page.locator('dialog').waitFor();
  await check(player, 'Settings');
  await page.keyboard.press('Escape');
  await page.getByRole('textbox').fill('W'.repeat(24));
  await page.getByRole('radio').last().press('Space');
  await page.locator('form button').click();
  await page.locator('canvas').waitFor();
  await player.until(({ hp }) => hp <= 30, 900);
  await page.keyboard.type('ы');
  await player.wait(16);
  await check(player, 'Play');
  await page.keyboard.press('Escape');
  await check(player, 'pause');
  await page.locator('dialog button').nth(1).click();
  await page.locator('.own-rank').waitFor();
  await page.locator('.plot canvas').waitFor();
  await player.wait(1500, 750);
  await check(player, 'Result');

  await visit('lists', '[href$=lists]', 'textarea');
  await page.locator('textarea').fill(`word;meaning\n${'w'.repeat(40)};${'m'.repeat(99)}\n;x`);
  await page.locator('input.text-box').fill('L'.repeat(60));
  await visit('preview', 'textarea', '.left-out');
  await visit('Practice', '.new-list .primary', '.practice-form');
  await page.locator('form button').click();
  await page.locator('canvas').waitFor();
  await page.keyboard.press('Escape');
  await visit('lesson', 'dialog button:nth-of-type(2)', '.lesson');
  await visit('shelf', '[href$=lists]', '.shelf li');
  await visit('list editor', '.shelf [href*="lists/"]', '.word-grid');
  await visit('my words', '[href$=words]', '.word-rows li');
  await visit('word card', '.word-rows .headword', '.word-history');
  await visit('new word', 'dialog .primary', '.round .word-card');
  await visit('words again', '[href$=words]', '.word-rows li');
  await visit('packs', '[href$=sources]', '[href$=pack-starter]');
  await visit('pack', '[href$=pack-starter]', '[href*=unit-]');
  await visit('unit', '[href*=unit-]', '.test-date');
  await visit('mock test', '[href*="words/test"]', '.round .answer');
  await visit('progress', '[href$=progress]', '.bests');
  await visit('leaderboard', '[href$=leaderboard]', '.links a');
  await visit('replay file', '[href$=replays]', '[type=file]');
  await page.goBack();
  await visit('replay', '.links a', '.transport');
  await visit('race card', '.buttons button', '.replay-card');
  await visit('race', '.replay-card .primary', '.rival');
}

async function tourAccounts(options, check: Check) {
  const { page, visit, visitDialog } = await beginTour(options, check);
  await visit('sign in', '.account-link', '.gains');
  await visit('register', '.account fieldset label:last-of-type', '[name=again]');
  await page.locator('.account fieldset label').first().click();
  await page.locator('[name=name]').fill(MEMBER);
  await page.locator('[name=password]').fill(PASSWORD);
  await visit('account', '.account .primary', '.usage');
  await visitDialog('delete account', '.security button[type=button]');
  await visit('admin sign-in', '[href$=admin]', '[name=login]');
  await page.locator('[name=login]').fill(ADMIN.ADMIN_LOGIN);
  await page.locator('[name=password]').fill(ADMIN.ADMIN_PASSWORD);
  await visit('players', '.admin .primary', 'td .link');
  await visitDialog('player', 'td .link', 'dialog .summary');
  await visit('teachers', '[href$=teachers]', '[href$="classes/all"]');
  await visit('words', '[href$="admin/words"]', 'td code');
  await visitDialog('word', 'td.actions button');
  await visitDialog('import', '.tools button:nth-of-type(2)');
  await visit('class lists', '[href$="admin/lists"]', '.empty');
  await visit('rankings', '[href$="admin/rankings"]', 'td.tick');
  await visitDialog('hide', 'td.actions button');
  await visit('journal', '[href$="admin/journal"]', 'td.dim');
  await visit('course table', '[href$="admin/study"]', 'td .link');
  await visit('questions', '[href$=driving]', 'td.tick');
  await visitDialog('question editor', 'td.actions button', '.option-fields');
  await visit('entries', '[href$=handbook]', 'td.name');
  await visitDialog('entry editor', 'td.actions button');
  await visit('pictures', '[href$=pictures]', '.thumbnail');
  await visit('course settings', '[href$=settings]', '.topic-names');
}

async function tourStudy(options, check: Check) {
  const { page, visit, visitDialog } = await beginTour(options, check);
  await visit('courses', '[href$=study]', '.courses .share');
  await visit('course home', '[href$=driving]', '.today');
  await visit('tickets', '[href$=tickets]', '.tickets');
  await visit('question', '.tickets a', '.option');
  for (let question = 0; question < 2; question++) await page.keyboard.press('ArrowRight');
  await visit('answer', '.option', '.verdict');
  await visitDialog('enlarged picture', '.picture');
  await visitDialog('section over a test', '.to-handbook');
  await visit('review', '.runner .heading-row button', '.reviewed');
  await page.locator('.course-title a').click();
  await visit('exam intro', '[href$=exam]', '.exam-intro');
  await visit('exam', '.exam-intro .primary', '[role=timer]');
  await page.locator('.option').first().click();
  await page.locator('.runner .heading-row button').click();
  await visit('failed exam', 'dialog .danger', '.marks');
  await page.locator('.course-title a').click();
  await visit('handbook', '[href$=handbook]', '.search-box');
  await visit('section', '[href$="section=numbers"]', '.prose table');
  await visit('signs', '[href$=signs]', '.signs');
  await visit('fines', '[href$=fines]', '.fines');
  await visit('statistics', '[href$=statistics]', '.chart canvas');
}

async function tourCrush(options, check: Check) {
  const { player, page, visit, visitDialog } = await beginTour(options, check);
  await visit('set-up', '[href$=crush]', '.set-up .board');
  await visit('market', '[href$=market]', '.offer');
  await page.locator('.offer button').first().click();
  await page.locator('.tab-bar a').first().click();
  await visit('board', '.set-up .primary', '.hint');
  await page.keyboard.type(
    `${/[A-Z]{3,}(?=\W|$)/.exec(await page.locator('.hint').innerText())[0]}\n`,
  );
  await player.wait(1500);
  await visit('aiming', '.joker-bar button', '.word-field .primary');
  await visitDialog('market over the board', '.right .buttons button', '.offer');
  await page.locator('.right .buttons button').last().click();
  await visit('result', 'dialog .danger', '.chips li');
  await visit('replay', '[href$=replay]', '.seeker');
  await page.goBack();
  await visit('history', '[href$=history]', '.game-cards');
}

async function tourDuel(options, check: Check) {
  const { page, visit, visitDialog } = await beginTour(options, check);
  await visit('set-up', '[href$=duel]', '.deck-list');
  await visitDialog('guide', 'main header .button', '.gallery');
  await page.locator('main header input').nth(1).check();
  await visit('hand-over', 'main header .primary', '.curtain');
  // After eight turns both sides have cards on the table, whatever the deal.
  for (let turn = 0; turn < 8; turn++) {
    await page.locator('[data-key=ready]').click();
    const playable = page.locator('.hand [data-lit]');
    while (await playable.count()) await playable.first().click();
    await page.locator('[data-key=end]').click();
  }
  await visit('table', '[data-key=ready]', '.hand .minion');
  await visit('aiming', '.rank [data-lit]', '[data-key=cancel]');
  await page.locator('.side .buttons button').last().click();
  await visit('ending', 'dialog .danger', '.ending');
}

async function tourCampaign(options, check: Check) {
  const { player, page, visit } = await beginTour(options, check);
  await visit('clue language', '[href$=campaign]', '.answers');
  await visit('speed', '.answers button', '.speed-test');
  await page.keyboard.type('city\nnight\nstar\n');
  await visit('word check', '.answers button', '.checked-word');
  await visit('map', '.first-visit footer button:last-child', '.district');
  await visit('keyboard training', '[href$=keyboard]', '.letter-table');
  await page.goBack();
  await visit('briefing', '.district-panel .primary', '.briefing-card');
  await visit('key guide', '.console [aria-pressed]', '.key-guide');
  for (let cards = 0; cards < 3; cards++) {
    await page.keyboard.press('ArrowRight');
    await player.wait(100);
  }
  await typeShips(player, ({ text }) => text === '');
  await check(player, 'wave');
  await typeShips(player, ({ kind }) => kind === 'upgrade');
  await check(player, 'upgrades');
  await page.keyboard.press('Escape');
  await visit('debrief', 'dialog button:nth-of-type(2)', '.word-report');
  await page.goBack();
  await visit('boss', '.district-panel li:last-child button', '.boss-status');
}

async function tourClasses(options, check: Check) {
  const own = await newClass(app, undefined, 'W'.repeat(60));
  const [pupil] = await own.addPupils('W'.repeat(80));
  const source = await own.addList(UNIT_WORDS, 'L'.repeat(60));
  const dueDay = wallDayOf(app.clock.now().getTime() + DAY_MS, 'UTC');
  await own.assign({ source, dueDay });
  await own.addTest({ source, kinds: ['write', 'gap', 'pickWord', 'pickClue'] });
  const { page, visit, visitDialog } = await beginTour(options, check);
  await visit('sign in', '[href$=classes]', '[name=passphrase]');
  await page.locator('[name=passphrase]').fill(pupil.passphrase);
  await visit('homework', '.classes .primary', '.due');
  await page.locator('.due a').click();
  await visit('writing', '.classes .primary', '.questions');
  await page.locator('.questions .text-box').first().fill('ы');
  await page.locator('.test-bar button').click();
  await visit('handed in', 'dialog .primary', '.narrow [role=status]');
  await page.locator('.account-link').click();
  await page.locator('[aria-labelledby=sync-title] .yes').click();
  await page.locator('[name=name]').fill(own.teacher.name);
  await page.locator('[name=password]').fill(PASSWORD);
  await visit('classes', '.account .primary', '.class-cards');
  await visit('report', '.class-cards a', '.report-grid');
  await visit('pupil', '.report-grid tbody a', '.paper');
  await visit('hard words', '.tab-bar [href$=words]', '.word-grid-report');
  await page.locator('[href$=assignments]').click();
  await visitDialog('assignment', '.tools .primary', 'dialog select');
  await page.locator('[href$=tests]').click();
  await visitDialog('new test', '.tools .primary', 'dialog select');
  await visit('test', 'td .link', '.summary');
  await visit('lists', '.tab-bar [href$=lists]', 'td.right');
  await visit('settings', '.tab-bar [href$=settings]', '.columns');
  await visit('pupils', '[href$=pupils]', 'td.actions');
  await visit('cards', 'td.actions button', '.sign-in-cards');
}

async function tourLive(options, check: Check) {
  const { player, page, visit, visitDialog } = await beginTour(options, check);
  const room = await hostRoom(app, { game: 'boss', title: 'L'.repeat(60) });
  await visit('join', '[href$=live]', '[name=code]');
  await page.locator('[name=code]').fill(room.code);
  await page.locator('[name=name]').fill('W'.repeat(24));
  await visit('waiting', '.live-home .primary', '.waiting');
  await room.seatBots(1, { errorRate: 0.2 });
  await room.start();
  await room.play(20);
  await room.ask('pause', { round: 1, isPaused: true });
  await visit('field', '.typed', '.live-hold p');
  await room.finish();
  await visit('added time', '.typed', '.live-timer small');
  // The page hears the server's time in the answer to its next inputs.
  app.clock.advance(60_000);
  while (!(await page.locator('.live-player').isVisible())) await player.wait(500, 500);
  await visit('results', '.live-player h1', '.own-result');
  await page.locator('[href$=live]').click();
  await visit('set-up', '[aria-labelledby=host-title] button', '.room-fields');
  await visit('lobby', '.live-home .primary', '.invitation');
  const bot = await connect(app);
  await bot.ask('join', {
    code: await page.locator('output').textContent(),
    key: 'k'.repeat(16),
    name: 'W'.repeat(24),
  });
  await page.locator('.lobby').waitFor();
  await visitDialog('players', '.live-host footer > :nth-child(3)', '.seat-list');
  await visit('race', '.live-host .primary', '.track');
}

const TOURS = {
  live: tourLive,
  classes: tourClasses,
  game: tourGame,
  campaign: tourCampaign,
  crush: tourCrush,
  duel: tourDuel,
  accounts: tourAccounts,
  study: tourStudy,
};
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
    TOURS[name](options, async (player, scene) => {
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
