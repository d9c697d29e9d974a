import { Account } from '../../api/accounts/account.entity';
import { DAY_MS, MINUTE_MS } from '../../engine/core/time';
import {
  answerDialog,
  blockApi,
  openAccount,
  signIn,
  trySignIn,
  waitForSyncState,
} from '../support/account-pages';
import { enrol, fillPasswordQueue, PASSWORD } from '../support/accounts';
import { useApp } from '../support/app';
import { Player } from '../support/browser';
import { blockedStorage } from '../support/devices';
import { eventually } from '../support/eventually';
import { addList } from '../support/learning-pages';

const app = useApp();

const open = (address = '', options = {}) =>
  Player.open(app.url + address, {
    serverClock: app.clock,
    settings: { quality: 'lightest' },
    ...options,
  });

const waitForAlert = ({ page }: Player, text: string) =>
  page.getByRole('alert').getByText(text).waitFor();

const hasAccountData = ({ page }: Player) =>
  page.evaluate(async () =>
    JSON.stringify([Object.keys(localStorage), await indexedDB.databases()]).includes('account'),
  );

/** Leaves the site, lets both clocks move, and comes back. */
async function comeBackAfter({ page }: Player, minutes: number, serverMinutes = minutes) {
  const now = await page.evaluate(() => Date.now());
  await page.goto('about:blank');
  await page.clock.setSystemTime(now + minutes * MINUTE_MS);
  app.clock.advance(serverMinutes * MINUTE_MS);
  await page.goto(app.url);
}

test('a guest who picks a registered name is told on Start, and can sign in from there', async () => {
  await enrol(app, 'Malika');
  const player = await open();
  await player.choose('MALIKA', 1);
  await player.button('Start').click();
  await waitForAlert(player, 'That name belongs to an account.');
  await player.page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
  await player.page.getByLabel('Password').fill(PASSWORD);
  await player.button('Sign in').click();
  await waitForSyncState(player, 'Synced');

  await player.link('Type').first().click();
  await player.button('Start').waitFor();
  expect([await player.nameField.inputValue(), await player.nameField.isEditable()]).toEqual([
    'Malika',
    false,
  ]);
});

test("a guest's result is saved even though the name was registered during the game", async () => {
  const player = await open();
  await player.start('Timur', 1);
  await player.hit();
  await enrol(app, 'Timur');
  await player.endRun();
  expect((await player.boardRows())[0][1]).toContain('Timur');
});

test('each mistake in a registration is explained, and what was typed stays', async () => {
  await enrol(app, 'Taken');
  const player = await open('account');
  await player.page.getByText('I am new here').click();
  for (const [name, password, again, cause] of [
    ['New', 'short', 'short', 'A password has 8 to 128 characters.'],
    ['New', PASSWORD, `${PASSWORD}s`, 'The two passwords differ.'],
    ['N'.repeat(25), PASSWORD, PASSWORD, 'A name has 1 to 24 characters'],
    ['taken', PASSWORD, PASSWORD, 'That name belongs to an account.'],
  ]) {
    await player.nameField.fill(name);
    await player.page.getByLabel('Password').fill(password);
    await player.page.getByLabel('Once more').fill(again);
    await player.page.keyboard.press('Enter');
    await waitForAlert(player, cause);
    expect(await player.page.getByLabel('Once more').inputValue()).toBe(again);
  }
});

test('a wrong password is reported, and a lock says how long it lasts', async () => {
  const { name } = await enrol(app);
  const player = await open('account');
  await trySignIn(player, name, 'not the one');
  await waitForAlert(player, 'The name or the password is wrong.');
  for (let tries = 1; tries < 5; tries++) {
    await app.api.post('/session').send({ name, password: 'not the one' }).expect(401);
  }
  await trySignIn(player, name);
  await waitForAlert(player, 'Too many wrong tries. Try again in 15 min.');
  expect(player.page.url()).toBe(`${app.url}account`);
});

test.each([
  [true, 'still signed in'],
  [false, 'a guest'],
])('with Remember me %s, whoever opens the browser next is %s', async (remember) => {
  const { name } = await enrol(app);
  const player = await open();
  await signIn(player, name, { remember });
  expect(await player.page.evaluate(() => document.cookie)).not.toContain('cybertyper_player');

  const stored = await player.page.context().storageState({ indexedDB: true });
  const cookies = stored.cookies.filter(({ expires }) => expires > 0);
  const next = await open('', { device: { storageState: { ...stored, cookies } } });
  if (remember) await waitForSyncState(next, 'Synced');
  else await next.page.waitForFunction(() => !Object.keys(localStorage).join().includes('account'));
  expect(await next.nameField.inputValue()).toBe(remember ? name : '');
});

test('a session that is not remembered lasts while a page is open, even offline, and 15 minutes more', async () => {
  const { name, api, own } = await enrol(app);
  const player = await open();
  await signIn(player, name);
  await blockApi(player);
  // A background tab's timers run once a minute.
  await player.wait(20 * MINUTE_MS, MINUTE_MS);
  await player.page.unrouteAll();
  await addList(player, 'sent', 'one');
  await eventually(async () => expect((await api.get(`${own}/lists`)).body).toHaveLength(1));
  await comeBackAfter(player, 14);
  await waitForSyncState(player, 'Synced');

  await blockApi(player);
  await addList(player, 'unsent', 'two');
  await waitForSyncState(player, 'Not synced');
  await comeBackAfter(player, 15);
  await player.link('Sign in').waitFor();
  expect(await player.nameField.inputValue()).toBe('');
  await player.page.unrouteAll();
  await Promise.all([
    player.page.waitForResponse('**/accounts/deleted?*'),
    comeBackAfter(player, (100 * DAY_MS) / MINUTE_MS),
  ]);
  await signIn(player, name);
  await eventually(async () => expect((await api.get(`${own}/lists`)).body).toHaveLength(2));
});

test('a session that ends during a game leaves its result on the screen, and its progress kept', async () => {
  const { name, api, own } = await enrol(app);
  const player = await open();
  await signIn(player, name);
  await player.link('Type').first().click();
  await player.level(1).press('Space');
  await player.play();
  await api.delete(`${own}/sessions`).expect(204);
  await player.hit();
  await player.endRun();
  await waitForSyncState(player, 'Not synced');
  expect((await player.snapshot()).scene).toBe('result');

  // Nothing new begins in that account.
  await player.button('Play again').click();
  await waitForAlert(player, 'You have been signed out.');
  await signIn(player, name);
  expect((await api.get(`${own}/events`)).text).toContain('typing.run');
});

test("while a result keeps an ended session's player, another tab shows nothing of theirs", async () => {
  const { name, api, own } = await enrol(app);
  const player = await open();
  await signIn(player, name);
  await player.link('Type').first().click();
  await player.level(1).press('Space');
  await player.play();
  await api.delete(`${own}/sessions`).expect(204);
  await player.hit();
  await player.endRun();
  await waitForSyncState(player, 'Not synced');

  const tab = await player.openTab(`${app.url}progress`);
  await waitForAlert(tab, 'still open in a tab');
  await tab.page.route('**/api/**', (route) => route.abort());
  await tab.link('My words').click();
  expect(tab.page.url()).toMatch(/account$/);
  await tab.page.goto(`${app.url}progress`);
  await waitForAlert(tab, 'still open in a tab');
  await tab.page.unrouteAll();
  expect(await tab.page.locator('body').innerText()).not.toContain(name);
  expect((await player.snapshot()).scene).toBe('result');

  await tab.button('Close them and go on as a guest').click();
  await waitForAlert(tab, 'Sign in again to get your progress back');
  await player.link('Sign in').waitFor();
  await signIn(tab, name);
  expect((await api.get(`${own}/events`)).text).toContain('typing.run');
});

test('a wrong clock does not extend a session that is not remembered', async () => {
  const { name } = await enrol(app);
  const player = await open();
  for (const [minutes, serverMinutes] of [
    [-60, 0],
    [1, 15],
  ]) {
    await signIn(player, name);
    await comeBackAfter(player, minutes, serverMinutes);
    await player.link('Sign in').waitFor();
  }
});

test("a guest's page asks who is signed in, so a session is still shown after storage is cleared", async () => {
  const { name } = await enrol(app);
  const failed = [];
  const player = await open('', {
    prepare: async (page) =>
      page.on('response', (response) => response.ok() || failed.push(response.url())),
  });
  await signIn(player, name);
  await player.page.evaluate(() => localStorage.clear());
  await player.page.reload();
  await waitForSyncState(player, 'Synced');
  await player.button('Sign out').click();
  await eventually(async () => expect(await hasAccountData(player)).toBe(false));

  // The page that signed out asks too, so it is left first.
  await player.page.goto('about:blank');
  const asked = player.page.waitForResponse('**/session/status');
  await player.page.goto(app.url);
  expect((await (await asked).json()).account).toBeNull();
  expect(failed).toEqual([]);
});

test('while the server is busy with passwords, the page waits its turn, says so, and gets in', async () => {
  const { name } = await enrol(app);
  const player = await open('account');
  const release = fillPasswordQueue();
  try {
    await trySignIn(player, name);
    await player.page.getByText('Waiting for your turn.').waitFor();
    expect(await player.page.getByRole('alert').count()).toBe(0);
  } finally {
    await release();
  }
  await player.wait(10_000, 10_000);
  await waitForSyncState(player, 'Synced');
});

test('a blocked player is told so at sign-out, and unsaved text is asked about too', async () => {
  const { id, name } = await enrol(app);
  const player = await open();
  await signIn(player, name);
  await app.db.manager.update(Account, id, { blocked: true });
  await addList(player, 'unsent', 'one');
  await player.link('Word lists').click();
  await player.page.getByLabel('Paste words').fill('half a list');
  await openAccount(player);
  await player.button('Sign out').click();
  const text = await player.page.getByRole('dialog').innerText();
  expect(text).toMatch(/blocked this account[^]*text that is not saved/);
  expect(text).not.toContain('connection');
});

test('a changed password signs the other devices out', async () => {
  const { name } = await enrol(app);
  const here = await open();
  const there = await open();
  for (const player of [here, there]) await signIn(player, name);
  await here.page.getByLabel('Current password').fill(PASSWORD);
  await here.page.getByLabel('New password').fill('battery staple');
  await here.page.getByLabel('Once more').fill('battery staple');
  await here.button('Change password').click();
  await here.page.getByText('Changed. Your other devices are signed out.').waitFor();
  expect(await here.page.getByLabel('New password').inputValue()).toBe('');

  await there.button('Sync now').click();
  await waitForAlert(there, 'You have been signed out.');
  await there.page.reload();
  await waitForAlert(there, 'You have been signed out.');
  expect(await there.page.locator('body').innerText()).not.toContain(name);
  await trySignIn(there, name, 'battery staple');
  await waitForSyncState(there, 'Synced');
  expect(await there.page.getByRole('heading', { level: 1 }).innerText()).toBe(name);
});

test('deleting an account takes its password, says so on every device, clears them, and frees its name', async () => {
  const { name } = await enrol(app);
  const other = await open();
  await signIn(other, name, { remember: true });
  const player = await open();
  await signIn(player, name);
  await player.button('Delete my account').click();
  const password = player.page.getByRole('dialog').getByLabel('Password');
  await password.fill('not the one');
  await player.button('Delete for good').click();
  await waitForAlert(player, 'The password is wrong.');
  await password.fill(PASSWORD);
  await answerDialog(player, 'Delete for good');
  await waitForAlert(player, 'Your account has been deleted');
  await other.page.reload();
  await waitForAlert(other, 'That account has been deleted.');
  await eventually(async () => expect(await hasAccountData(other)).toBe(false));

  await player.link('Type').click();
  await player.start(name, 1);
  expect((await player.snapshot()).scene).toBe('play');
});

test('where storage is blocked, a player can still sign in and play, and is told that nothing syncs', async () => {
  const { name } = await enrol(app);
  const player = await open('', { prepare: blockedStorage, settings: undefined });
  await openAccount(player);
  await player.page.getByLabel('Remember me').waitFor();
  await trySignIn(player, name);
  await player.page.getByText('Sync needs browser storage').waitFor();
  await player.link('Type').first().click();
  await player.level(1).press('Space');
  await player.play();
  expect((await player.snapshot()).scene).toBe('play');
});
