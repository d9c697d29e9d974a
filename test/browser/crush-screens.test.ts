import { join } from 'node:path';
import type { Route } from 'playwright-core';
import { encodeLog, inCapitals, missedWords, replay, totalsOf, wordsOn } from '../../engine/crush';
import { register, signIn, signOut, syncNow, waitForSyncState } from '../support/account-pages';
import { enrol } from '../support/accounts';
import { useApp } from '../support/app';
import { CLASSROOM_HOST, Player } from '../support/browser';
import { botGame, dealt, played } from '../support/crush';
import { Crusher } from '../support/crush-pages';
import { blockedStorage } from '../support/devices';
import { GOLDEN, goldenReplays } from '../support/files';
import { shows } from '../support/study-pages';
import { REPLIES, useTdk } from '../support/tdk';

const tdk = useTdk();
const app = useApp(tdk.env);
const START = dealt({ side: 6, moves: 15 });
const open = (path = 'crush', options = {}) =>
  Player.open(app.url + path, { serverClock: app.clock, ...options });
const radio = ({ page }: Player, name: string | RegExp) =>
  page.getByRole('radio', { name, exact: true });

async function start(player: Player, button = 'Start') {
  await player.button(button).click();
  return new Crusher(player).settle();
}

async function playWord(crusher: Crusher) {
  const game = await crusher.game();
  const { word, path } = wordsOn(game).find((found) => found.word.length >= 4);
  await crusher.type(word);
  await crusher.expectShown(played(game, { path }).game);
}

test('a dictionary is fetched only when it is chosen; grid and moves are chosen apart, and outlive a reload; capitals are Turkish', async () => {
  const fetched: string[] = [];
  const prepare = async (page) =>
    page.on('request', (request) =>
      fetched.push(...(/\w\w-\d(?=-.*txt$)/.exec(request.url()) ?? [])),
    );
  const player = await Player.open(`${app.url.replace('127.0.0.1', CLASSROOM_HOST)}crush`, {
    prepare,
  });
  await radio(player, /^Hard/).check();
  await radio(player, '25').check();
  await radio(player, 'Turkish').check();
  await player.page.reload();
  expect([await radio(player, /^Hard/).isChecked(), fetched]).toEqual([false, []]);
  const crusher = await start(player);
  const game = await crusher.game();
  expect([game.setup, fetched]).toMatchObject([
    { side: 6, moves: 25, dictionary: 'tr-2' },
    ['tr-1', 'tr-2'],
  ]);

  const turkish = dealt({ dictionary: 'tr-1', side: 10 });
  const { word, path } =
    wordsOn(turkish).find((found) => /ı.*i|i.*ı/.test(found.word)) ??
    wordsOn(turkish).find((found) => found.word.includes('ı'));
  const other = await Crusher.resume(app, turkish);
  await other.type(inCapitals(word, 'tr'));
  await other.expectShown(played(turkish, { path }).game);
});

test('a dictionary that fails to load shows an error, and Start works afterwards', async () => {
  const player = await open();
  await player.page.route('**/*.txt', (route) =>
    route.fulfill({ body: '<html>Sign in to the Wi-Fi' }),
  );
  await player.button('Start').click();
  await shows(player, /The dictionary could not be loaded/);
  await player.page.unrouteAll();
  await playWord(await start(player));
});

test('the first game shows hints, and the second does not', async () => {
  const player = await open();
  const crusher = await start(player);
  const [, word] = /Try (\w+)\./.exec(await player.page.locator('.hint').innerText());
  await crusher.type(word);
  await crusher.settle();
  await shows(player, /has a power|gains a power/);
  await crusher.leave();
  await start(player, 'Play again');
  expect(await player.page.locator('.hint').count()).toBe(0);
});

test('a reload resumes, a second tab follows, and the clock stops in the background', async () => {
  const crusher = await Crusher.resume(app, START);
  const { player, page } = crusher;
  const hide = (hidden: boolean) =>
    page.evaluate(
      (value) => void Object.defineProperty(document, 'hidden', { value, configurable: true }),
      hidden,
    );
  await playWord(crusher);
  await player.wait(10_000, 500);
  await hide(true);
  await player.wait(30_000, 500);
  await hide(false);
  await player.wait(60_000, 60_000);
  const game = await crusher.game();
  await page.reload();
  await crusher.expectShown(game);

  const other = new Crusher(await player.openTab(page.url()));
  await playWord(await other.settle());
  await crusher.page
    .getByText(String(START.movesLeft - 2), { exact: true })
    .first()
    .waitFor();
  await crusher.expectShown(await other.game());
  await crusher.leave();
  await other.player.button('Start').waitFor();
  expect(await player.figure('Time')).toMatch(/^0:[12]\d$/);
});

test('the last move ends the game: its result has the best missed words, and history and gold keep it', async () => {
  const end = botGame(START);
  const games = replay(end.dictionary, end.setup, encodeLog(end.log));
  const crusher = await Crusher.resume(app, games.at(-2), {}, { seconds: 100 });
  const { player, page } = crusher;
  await crusher.drag((end.log.at(-1) as { path: number[] }).path);
  await crusher.settle();
  await shows(player, 'Out of moves');
  expect(page.url()).toMatch(/crush\/games\/a1$/);
  await player.wait(1200);
  await shows(player, 'The best words you missed');
  await page.reload();
  const [best] = missedWords(games);
  await shows(player, `${best.word.toUpperCase()} ${best.points}`);
  const longest = totalsOf(end).longestWord.toUpperCase();
  expect(await page.getByRole('heading', { level: 1 }).textContent()).toContain(String(end.score));
  await player.button('Add to my words to learn').click();
  await shows(player, /^Added/);
  await page.reload();
  await shows(player, 'All of these are among your words already.');
  expect(await player.button('Add to my words to learn').count()).toBe(0);

  await start(player, 'Play again');
  await page.keyboard.press('Escape');
  await player.button('Keep playing').click();
  await player.waitForDialogToClose();
  await crusher.missAndLeave();
  await player.link('History').click();
  await crusher.hasGold((1000 + Math.floor(end.score / 10)).toLocaleString('en'));
  await player.link('Game 2').waitFor();
  const summary = await Promise.all(
    ['Games', 'Best score', 'Mean score', 'Total words'].map((label) => player.figure(label)),
  );
  expect(summary).toEqual([2, end.score, Math.round(end.score / 2), 15].map(String));
  expect(await page.locator('.game-cards > li').allTextContents()).toEqual([
    expect.stringMatching(/^Game 2.*2026.*6×6.*Score0Words0/),
    expect.stringMatching(
      new RegExp(`^Game 1.*6×6.*Score${end.score}Words15Time1:4\\dLongest word${longest}$`),
    ),
  ]);
  await player.link('Progress').click();
  expect([await player.figure('Words to meet'), await player.figure('Day streak')]).toEqual([
    '5',
    '1',
  ]);
});

test('a double click or a held Enter buys once, and gold, stock and history follow an account to another computer', async () => {
  const player = await open();
  await register(player, 'Aylin');
  await player.link('Crush').click();
  const crusher = await start(player);
  await crusher.missAndLeave();
  await player.link('Market').click();
  const buy = player.page.getByRole('button', { name: 'Buy Party Booster' });
  await buy.dblclick();
  await crusher.hasGold('600');
  await player.page.keyboard.down('Enter');
  await player.page.keyboard.down('Enter');
  await player.page.keyboard.up('Enter');
  await shows(player, /You have 2\. 200 gold short/);
  await syncNow(player);

  const other = new Crusher(await open());
  await signIn(other.player, 'Aylin');
  await other.player.link('Crush').click();
  await start(other.player);
  await other.hasGold('200');
  await other.joker('Party Booster', 2).waitFor();
  await other.missAndLeave();
  await other.player.link('History').click();
  await other.player.link('Game 2').waitFor();
  await signOut(other.player);
  await other.player.link('Crush').click();
  await other.hasGold('1,000');
});

test('a saved game that cannot be read is kept, and the player is told', async () => {
  const player = await open();
  for (const saved of [
    '{"version":2}',
    JSON.stringify({
      version: 1,
      id: 'a',
      setup: START.setup,
      log: '1 0.5',
      seconds: 1,
      lookUp: false,
    }),
  ]) {
    await player.page.evaluate(
      (text) => localStorage.setItem('cybertyper.crush.game', text),
      saved,
    );
    await player.page.reload();
    await shows(player, /unfinished game cannot be opened/);
    expect(await player.page.evaluate(() => localStorage['cybertyper.crush.game'])).toBe(saved);
  }
  await playWord(await start(player));
});

test('with storage blocked a game still goes from Start to its result', async () => {
  const crusher = await start(await open('crush', { prepare: blockedStorage }));
  await crusher.drag([0, 1]);
  await crusher.says(/not a word/);
  await crusher.leave();
});

test('a Turkish word that TDK has counts, one that it lacks costs a move, and no answer costs nothing', async () => {
  const game = dealt({ dictionary: 'tr-1' });
  const crusher = await Crusher.resume(app, game, {}, { lookUp: true });
  const first = [0, 1, 2, 3, 4];
  const second = [8, 9, 10, 11, 12];
  tdk.reply = REPLIES.garbled;
  await crusher.drag(first);
  await crusher.says('the move was not charged');
  await crusher.expectShown(game);
  tdk.reply = REPLIES.notFound;
  await crusher.drag(first);
  await crusher.says('is not a word');
  await crusher.settle();
  tdk.reply = REPLIES.found;
  await crusher.drag(second);
  await crusher.page.locator('.last-word').waitFor();
  const after = played(played(game, first).game, { path: second, isConfirmedOnline: true }).game;
  await crusher.page.reload();
  await crusher.expectShown(after);
  expect([after.score > 0, tdk.asked.length]).toEqual([true, 3]);
});

test('a look-up that answers after the board was left changes nothing', async () => {
  const game = dealt({ dictionary: 'tr-1', seed: 2 });
  const crusher = await Crusher.resume(app, game, {}, { lookUp: true });
  const asked = new Promise<() => void>((done) => {
    tdk.reply = (word, response) => done(() => REPLIES.found(word, response));
  });
  const answered = crusher.page.waitForEvent('requestfinished', (request) =>
    request.url().includes('look-up'),
  );
  await crusher.drag([0, 1, 2, 3, 4]);
  const answer = await asked;
  await crusher.player.link('Leaderboard').click();
  await crusher.page.getByRole('heading', { name: 'Leaderboard' }).waitFor();
  await crusher.page.goBack();
  await crusher.settle();
  answer();
  await answered;
  await crusher.expectShown(game);
  await playWord(crusher);
});

test('Daily has no jokers, goes to a verified board, and can be watched once its day has closed', async () => {
  const player = await open();
  const { page } = player;
  await player.nameField.fill('<b>Deniz</b>');
  const crusher = await start(player, 'Play Daily');
  await page.keyboard.press('6');
  await playWord(crusher);
  const game = await crusher.game();
  expect([game.setup, await page.getByRole('group', { name: 'Jokers' }).count()]).toMatchObject([
    { side: 8, moves: 20 },
    0,
  ]);
  await crusher.leave();
  await shows(player, 'Saved. You are 1st.');
  const row = page.getByRole('table', { name: 'Crush Daily TOP 5' }).getByRole('row').last();
  await row.waitFor();
  expect(await row.getByRole('cell').allInnerTexts()).toEqual([
    '1',
    '<b>Deniz</b>',
    String(game.words[0].combo),
    String(game.score),
  ]);

  await player.link('New Game').click();
  await page.reload();
  expect(await player.nameField.inputValue()).toBe('<b>Deniz</b>');
  await (await start(player, 'Play Daily')).drag([0, 1]);
  await player.button('Leave').click();
  await shows(player, /Your score of 0 is published .* under the name <b>Deniz<\/b>/);
  await player.button('End game').click();
  await shows(player, 'Saved. You are 2nd.');
  await page.reload();
  await shows(player, 'Saved. You are 2nd.');
  await shows(player, 'The table has only the best score under each name. This game:');
  expect(await page.locator('.own-rank').textContent()).toMatch(/^2 <b>Deniz<\/b>.* 0$/);

  app.clock.advance(2 * 86_400_000);
  const fan = new Crusher(await open('leaderboard?mode=crush-daily&date=2026-03-04'));
  await fan.player.link('Watch').click();
  await fan.grid.waitFor();
  await fan.player.wait(4000);
  await fan.expectShown(game);
  await fan.page.getByRole('slider').fill('0');
  await fan.expectShown(dealt(game.setup));
});

test('a game or a Daily that is left before any move is recorded nowhere', async () => {
  const player = await open();
  const sent: string[] = [];
  player.page.on('request', (request) => request.method() === 'POST' && sent.push(request.url()));
  for (const button of ['Start', 'Play Daily']) {
    await player.nameField.fill('Idle');
    await start(player, button);
    await player.button('Leave').click();
    await shows(player, 'You have made no move, so nothing is recorded.');
    await player.button('End game').click();
    await player.button('Play Daily').waitFor();
  }
  await player.link('History').click();
  await shows(player, 'Play a game, and it shows here.');
  expect(sent).toEqual([expect.stringMatching(/runs$/)]);
});

test('a Daily that has closed says so at once, whatever the clock, and is not submitted', async () => {
  const player = await open();
  const sent: string[] = [];
  await player.nameField.fill('Late');
  const crusher = await start(player, 'Play Daily');
  await playWord(crusher);
  // The page's own clock stays on the Daily's day.
  app.clock.advance(2 * 86_400_000);
  player.page.on('request', (request) => request.method() === 'POST' && sent.push(request.url()));
  await player.page.reload();
  await shows(player, /^The Daily of .*2026 has closed/);
  await crusher.leave();
  await player.page.reload();
  await shows(player, /^The Daily of .*2026 has closed/);
  expect(sent).toEqual([]);
});

test("a name's error disappears when the name is corrected, and a Daily's result outlasts its session", async () => {
  await enrol(app, 'Taken');
  const player = await open();
  await player.nameField.fill('Taken');
  await player.button('Play Daily').click();
  const error = player.page.locator('.board [role=alert]');
  await error.waitFor();
  await player.nameField.fill('Taken2');
  await error.waitFor({ state: 'detached' });

  await register(player, 'Umida');
  await player.link('Crush').click();
  const crusher = await start(player, 'Play Daily');
  await playWord(crusher);
  const idle = await player.openTab(app.url);
  await waitForSyncState(idle, 'Synced');
  await player.page.context().clearCookies({ name: /^(?!cybertyper_open)/ });
  const refused = player.page.waitForResponse((response) => response.status() === 401);
  await crusher.leave();
  await refused;
  await shows(player, /^Saved/);
  await shows(idle, 'still open in a tab');
  await player.wait(1000);
  await shows(player, 'The best words you missed');
  await player.link('History').click();
  await player.page.getByText(/to get your progress back/).waitFor();
});

test('Play again begins nothing in a session that has ended', async () => {
  const { name, api, own } = await enrol(app);
  const player = await open();
  await signIn(player, name);
  await player.link('Crush').click();
  const crusher = await start(player);
  await playWord(crusher);
  await api.delete(`${own}/sessions`).expect(204);
  await crusher.leave();
  await waitForSyncState(player, 'Not synced');
  // The page retries from time to time. One attempt gets no answer, and the button is pressed
  // during the next attempt.
  await player.page.route('**/events', (route) => route.abort(), { times: 1 });
  const lostTry = player.page.waitForEvent('requestfailed');
  await player.page.evaluate(() => dispatchEvent(new Event('online')));
  await lostTry;
  const heldRequest = new Promise<Route>((resolve) =>
    player.page.route('**/events', resolve, { times: 1 }),
  );
  await player.page.evaluate(() => dispatchEvent(new Event('online')));
  const nextTry = await heldRequest;
  await player.button('Play again').click();
  await player.page.waitForURL(`${app.url}account`);
  await nextTry.continue();
  await player.page.getByText(/to get your progress back/).waitFor();
});

test("a replay file is watched, and Type's is sent to its own game", async () => {
  const player = await open('crush/replays');
  await player.page.getByLabel('Choose a file').setInputFiles(goldenReplays()[0].file);
  await shows(player, /replay of another game/);
  await player.page.getByLabel('Choose a file').setInputFiles(join(GOLDEN, 'crush-replay-1.json'));
  await player.page.getByRole('slider').fill('20');
  expect(await player.figure('Moves')).toBe('0');
});
