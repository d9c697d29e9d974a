import { DAY_MS } from '../../engine/core/time';
import { wallDayOf } from '../../formats/time-zone';
import { ADMIN, PASSWORD } from './accounts';
import { Player } from './browser';
import { typeShips } from './campaign-pages';
import { newClass, UNIT_WORDS } from './classes';
import { withVoices } from './devices';
import { connect, hostRoom } from './live';

// Each tour visits the screens of one part of the site, and calls a check on every screen.

/** The tour of accounts signs in as this player, whom the test must enrol. */
export const MEMBER = 'Ш'.repeat(24);

// axe-core needs real timers, and the test's clock stops the page's timers.
const keepTimers = (page) => page.addInitScript('window.realTimeout = setTimeout.bind(window)');

type Check = (player: Player, scene: string) => Promise<void>;

/**
 * Opens the page. `visit` clicks one selector, waits for another, and checks the screen.
 * `visitDialog` does the same for a dialog, and then closes it.
 */
async function beginTour(app, options, check: Check) {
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
async function tourGame(app, options, check: Check) {
  const { player, page, visit } = await beginTour(app, options, check);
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

async function tourAccounts(app, options, check: Check) {
  const { page, visit, visitDialog } = await beginTour(app, options, check);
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

async function tourStudy(app, options, check: Check) {
  const { page, visit, visitDialog } = await beginTour(app, options, check);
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

async function tourCrush(app, options, check: Check) {
  const { player, page, visit, visitDialog } = await beginTour(app, options, check);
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

async function tourDuel(app, options, check: Check) {
  const { page, visit, visitDialog } = await beginTour(app, options, check);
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

async function tourCampaign(app, options, check: Check) {
  const { player, page, visit } = await beginTour(app, options, check);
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

async function tourClasses(app, options, check: Check) {
  const own = await newClass(app, undefined, 'W'.repeat(60));
  const [pupil] = await own.addPupils('W'.repeat(80));
  const source = await own.addList(UNIT_WORDS, 'L'.repeat(60));
  const dueDay = wallDayOf(app.clock.now().getTime() + DAY_MS, 'UTC');
  await own.assign({ source, dueDay });
  await own.addTest({ source, kinds: ['write', 'gap', 'pickWord', 'pickClue'] });
  const { page, visit, visitDialog } = await beginTour(app, options, check);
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

async function tourLive(app, options, check: Check) {
  const { player, page, visit, visitDialog } = await beginTour(app, options, check);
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

export const TOURS = {
  live: tourLive,
  classes: tourClasses,
  game: tourGame,
  campaign: tourCampaign,
  crush: tourCrush,
  duel: tourDuel,
  accounts: tourAccounts,
  study: tourStudy,
};
