import { Ranking } from '../../api/rankings/ranking.entity';
import {
  answerDialog,
  register,
  signIn,
  signOut,
  waitForSyncState,
} from '../support/account-pages';
import { enrol } from '../support/accounts';
import { useApp } from '../support/app';
import { Player } from '../support/browser';
import { eventually } from '../support/eventually';
import { addList } from '../support/learning-pages';
import { rankRun } from '../support/runs';

const app = useApp();
beforeEach(() => app.db.manager.deleteAll(Ranking));

const open = (address = '', options = {}) =>
  Player.open(app.url + address, {
    serverClock: app.clock,
    settings: { quality: 'lightest' },
    ...options,
  });
const legendOf = ({ page }: Player) => page.locator('.legend h1').textContent();

test('Start in a session that has just ended says so, and not that the name is taken', async () => {
  const { name, api, own } = await enrol(app);
  const player = await open();
  await signIn(player, name);
  await player.link('Type').click();
  await waitForSyncState(player, 'Synced');
  await player.level(1).check();
  await api.delete(`${own}/sessions`).expect(204);
  await player.button('Start').click();
  await player.page
    .getByText(/You have been signed out/)
    .first()
    .waitFor();
  await player.link('Sign in').first().waitFor();
  expect(await player.page.getByText('belongs to an account').count()).toBe(0);
});

test('a reload asks first; a run that is ended at 0:00 records nothing', async () => {
  const player = await open();
  const { page } = player;
  await player.start('ace', 3);
  const asked = page.waitForEvent('dialog');
  const reloading = page.evaluate(() => location.reload());
  const dialog = await asked;
  expect(dialog.type()).toBe('beforeunload');
  await dialog.dismiss();
  await reloading;

  await player.endRun();
  await page.getByText('Nothing was played, so this run is not recorded.').waitFor();
  expect(await player.boardRows()).toEqual([]);
  expect(await app.db.manager.count(Ranking)).toBe(0);
});

test("a guest's name and Result go when the player changes, and their score follows them", async () => {
  const next = await enrol(app);
  const player = await open();
  const { page } = player;
  await player.start('first guest', 1);
  await player.hit();
  await player.endRun();
  await page.getByText('Saved.').waitFor();
  const tab = await player.openTab(app.url);
  expect(await tab.nameField.inputValue()).toBe('first guest');

  await register(player, 'keeper');
  await answerDialog(player, 'Yes, keep it');
  await signOut(player);
  expect((await app.db.manager.findOneBy(Ranking, {})).accountId).not.toBeNull();
  await eventually(async () => expect(await tab.nameField.inputValue()).toBe(''));

  await signIn(player, next.name);
  await page.evaluate(() => history.go(3 - history.length));
  await player.button('Start').waitFor();
  expect(await page.locator('body').innerText()).not.toContain('first guest');
});

test('a run that is left, or that a sign-in elsewhere ends, is saved for its own player', async () => {
  const next = await enrol(app);
  const player = await open('leaderboard');
  await player.link('Type').click();
  await player.start('leaver', 1);
  await player.hit();
  await player.page.evaluate(() => history.go(-2));
  await player.page.getByRole('rowheader', { name: 'leaver' }).waitFor();

  await player.link('Type').click();
  await player.start('interrupted', 1);
  await player.hit();
  await signIn(await player.openTab(app.url), next.name);
  await player.button('Start').waitFor();
  await eventually(() => app.db.manager.findOneByOrFail(Ranking, { playerName: 'interrupted' }));
  expect(await player.page.locator('body').innerText()).not.toMatch(/interrupted|is saved/);
});

test('Result says what its place counts and which day it is, and both links open that board', async () => {
  app.clock.set('2027-03-04T12:00:00Z');
  const rival = { playerName: 'ace', mode: 'daily', level: 1, seconds: 10 } as const;
  const ghost = await rankRun(app, rival);
  await rankRun(app, rival);
  const player = await open('?mode=daily');
  const { page } = player;
  await player.start('ace', 1);
  await player.hit();
  await player.endRun();
  await page.getByText('Saved. You are 3rd.').waitFor();
  await page.getByText('Mar 4, 2027 (UTC)').waitFor();
  const address = await player.link('Counting every game').getAttribute('href');
  expect(await player.link('Leaderboard').getAttribute('href')).toBe(address);
  await player.link('Leaderboard').click();
  await page.getByText('Mar 4, 2027 (UTC) · Places count every game.').waitFor();
  await page.getByRole('table').waitFor();
  expect(await page.locator('td.place').allInnerTexts()).toEqual(['1', '2', '3']);

  app.clock.set('2027-03-06T12:00:00Z');
  await page.goto(`${app.url}replays/${ghost.id}/race`);
  await player.play('Start the race');
  await player.endRun();
  await page.getByText('Mar 4, 2027 (UTC)').waitFor();
  await page.getByRole('table', { name: 'Daily TOP 5' }).locator('tbody tr').nth(2).waitFor();
});

test("in Russian on a laptop, Result's buttons and a failure to play again are in the window", async () => {
  for (let rows = 0; rows < 5; rows++) {
    await app.api.post('/rankings').send({ playerName: 'rival', score: 9000, maxCombo: 1 });
  }
  const player = await open('', { device: { viewport: { width: 1366, height: 657 } } });
  const { page } = player;
  await player.start('ace', 3);
  await player.until(({ hp }) => hp < 100, 900);
  await player.hit();
  await player.endRun();
  await page.locator('.own-rank').waitFor();
  await page.getByRole('combobox').selectOption('ru');
  await page.route('**/runs', (route) => route.abort());
  await player.button('Ещё раз').dispatchEvent('click');
  await page.getByRole('alert').waitFor();
  for (const part of await page.locator('.result-actions > *').all()) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThanOrEqual(657);
  }
});

test('a language that never arrives leaves Start in English, and Settings says if it cannot load', async () => {
  const player = await open('', {
    realTime: true,
    settings: { language: 'ru' },
    prepare: async (page) => {
      await page.route('**/ru-*.js', () => undefined);
      await page.route('**/settings-dialog-*.js', (route) => route.abort());
    },
  });
  await player.nameField.waitFor();
  await player.button('Settings').click();
  await player.page.getByRole('banner').getByRole('alert').waitFor();
});

test('a language is fetched when it is needed, and no English is shown before it', async () => {
  const scripts: string[] = [];
  const english = await open('', {
    prepare: async (page) => page.on('request', (request) => scripts.push(request.url())),
  });
  await english.nameField.waitFor();
  expect(scripts.filter((url) => /\/(ru|uz|cyrillic)-[^/]+\.js/.test(url))).toEqual([]);
  await english.page.route('**/uz-*.js', (route) => route.abort());
  await english.page.getByRole('combobox').selectOption('uz');
  await english.page.getByText('That language could not be loaded.').waitFor();

  const noteFirstText = () =>
    new MutationObserver(() => {
      window['firstText'] ||= document.querySelector('main')?.textContent;
    }).observe(document, { childList: true, subtree: true });
  const { page } = await open('', {
    settings: { language: 'uz-Cyrl' },
    prepare: (page) => page.addInitScript(noteFirstText),
  });
  await page.locator('main').waitFor();
  expect(await page.evaluate(() => window['firstText'])).toContain('Бошлаш');
});

test('Practice does not wait for a hung server, and missed words begin at a gentle pace', async () => {
  const player = await open('?mode=practice');
  const { page } = player;
  await eventually(async () => expect(await player.stored()).toContain('"bank"'));
  await page.route('**/api/words?*', () => undefined);
  await page.getByRole('slider').fill('150');
  await page.getByRole('checkbox', { name: 'Adapt the pace' }).uncheck();
  await player.level(1).press('Space');
  const asked = page.waitForRequest('**/api/words?*');
  await player.button('Start').click();
  await asked;
  await player.wait(1000);
  await player.field.waitFor();
  await player.until(({ hp }) => hp < 100);
  await player.endRun();
  await player.play('Practise missed words');
  expect(await legendOf(player)).toMatch(/^Practice · 15 WPM/);
});

test('Play again repeats words that have just been met, and a deleted list is not chosen', async () => {
  const player = await open();
  const { page } = player;
  await addList(player, 'Pets', 'cat');
  await player.play();
  await player.until(({ hp }) => hp < 100, 900);
  await player.endRun();
  await player.link('Word lists').click();
  await player.button('Delete').click();
  await answerDialog(player, 'Delete');
  await player.link('Type').click();
  const source = page.getByRole('combobox', { name: 'Words' });
  await eventually(async () => expect(await source.inputValue()).toBe('bank'));

  await source.selectOption('toMeet');
  await page.getByRole('combobox', { name: 'What falls' }).selectOption('meaning');
  await player.play();
  await player.hit();
  await player.endRun();
  await player.play('Play again');
  expect((await player.hit()).text).toBe('cat');
});
