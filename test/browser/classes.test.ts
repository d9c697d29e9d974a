import { Not } from 'typeorm';
import { Account } from '../../api/accounts/account.entity';
import { Session } from '../../api/auth/session.entity';
import { PupilsService } from '../../api/classes/roster/pupils.service';
import { Member } from '../../api/classes/tables/member.entity';
import { MINUTE_MS } from '../../engine/core/time';
import { answerDialog, openAccount, signInAsAdmin, signOut } from '../support/account-pages';
import { ADMIN, PASSWORD } from '../support/accounts';
import { useApp } from '../support/app';
import { Player } from '../support/browser';
import { savedStageOf } from '../support/campaign-pages';
import {
  answerBox,
  handIn,
  shows,
  signInAsTeacher,
  signInWithCard,
  startTest,
} from '../support/class-pages';
import { newClass, startAttempt, UNIT_WORDS } from '../support/classes';
import { eventually } from '../support/eventually';

const app = useApp(ADMIN);
const open = (address = 'classes', options = {}) =>
  Player.open(app.url + address, {
    serverClock: app.clock,
    settings: { quality: 'lightest' },
    ...options,
  });
const storedInTab = ({ page }: Player) =>
  page.evaluate(() => JSON.stringify([history.state, { ...sessionStorage }]));

async function setUp() {
  const own = await newClass(app);
  const [ali, vali] = await own.addPupils('Ali', 'Vali');
  return { own, ali, vali, source: await own.addList(UNIT_WORDS, 'Private unit') };
}

async function writing(options = {}) {
  const { own, ali, vali, source } = await setUp();
  const path = `${own.path}/tests/${(await own.addTest({ source })).id}`;
  const player = await open('classes', options);
  await signInWithCard(player, ali.passphrase);
  await startTest(player);
  return {
    own,
    ali,
    vali,
    player,
    watch: async () => (await own.teacher.api.get(path)).body.pupils[0],
  };
}

test('a reload, a lost network and another computer lose no answer and gain no time, whatever the clock says', async () => {
  const { ali, player, watch } = await writing();
  const { page } = player;
  await answerBox(player, 'olma').fill('apple');
  await page.keyboard.press('Enter');
  await shows(player, 'All saved');
  await page.route('**/answers', (route) => route.abort());
  await answerBox(player, 'non').fill('bread');
  await player.wait(2000, 1000);
  await shows(player, 'No connection');
  await player.button('Hand in').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Hand in' }).click();
  await shows(player, 'cannot be reached');
  app.clock.advance(58_000);
  await page.clock.setSystemTime(+app.clock.now() - 30_000);
  await page.reload();
  expect([
    await answerBox(player, 'non').inputValue(),
    await page.getByRole('timer').innerText(),
  ]).toEqual(['bread', '9:00']);
  await shows(player, 'No connection');
  await page.unroute('**/answers');
  await player.wait(6000, 6000);
  await shows(player, 'All saved');

  const other = await open('classes', { serverClock: undefined });
  await signInWithCard(other, ali.passphrase);
  await other.link('Go on with the test').click();
  expect([
    await answerBox(other, 'olma').inputValue(),
    await other.page.getByRole('timer').innerText(),
  ]).toEqual(['apple', '8:54']);
  await answerBox(other, 'suv').fill('water');
  await handIn(other);
  expect(await watch()).toMatchObject({ state: 'finished', right: 3 });
});

test('while a test runs every tab shows it in place of the games, until its time is up', async () => {
  const { player } = await writing();
  const tab = await player.openTab(`${app.url}words`);
  await tab.page.getByRole('timer').waitFor();
  await tab.page.close();
  await player.link('Campaign').click();
  await player.page.getByRole('timer').waitFor();
  // The server's clock goes first, so that no request of the page can find time left.
  app.clock.advance(10 * MINUTE_MS);
  await player.wait(10 * MINUTE_MS, 5 * MINUTE_MS);
  await shows(player, 'has been handed in');
  await player.link('My words').click();
  await player.page.getByRole('heading', { name: 'My words' }).waitFor();
});

test('an answer that was unsent when the session ended is sent at the next sign-in, and the next pupil meets nothing of it', async () => {
  const { own, ali, vali, player, watch } = await writing();
  const [card] = (await own.teacher.api.post(`${own.path}/cards`).send({ pupilIds: [ali.id] }))
    .body;
  await answerBox(player, 'olma').fill('apple');
  await player.page.keyboard.press('Enter');
  await signInWithCard(player, vali.passphrase);
  await startTest(player);
  expect(await answerBox(player, 'olma').inputValue()).toBe('');
  await signOut(player);
  await signInWithCard(player, card.passphrase);
  await eventually(async () => expect(await watch()).toMatchObject({ right: 1 }));
});

test("a card's code signs in and leaves the address; one click starts Campaign; signing out leaves no list behind", async () => {
  const { own, ali, source } = await setUp();
  await own.assign({ source, goal: 'finish', dueDay: '2026-12-01' });
  await own.assign({ source: 'keyboard', goal: 'letters', amount: 6, dueDay: '2026-12-01' });
  await own.assign({
    source: 'course-driving',
    goal: 'tickets',
    targets: ['2'],
    dueDay: '2026-12-01',
  });
  const player = await open(`classes/card#${ali.passphrase.replaceAll(' ', '-')}`);
  const { page } = player;
  await player.button('Start: Private unit').click();
  expect(await page.evaluate(() => location.hash)).toBe('');
  await player.button('Skip').click();
  await player.wait(100);
  await player.field.waitFor();
  expect((await savedStageOf(player)).place.source).toBe(source);
  await page.goto(`${app.url}classes`);
  await player.button('Start: Keyboard training').click();
  await player.wait(100);
  await player.field.waitFor();
  expect((await savedStageOf(player)).setup.mode).toBe('lesson');
  await page.goto(`${app.url}classes`);
  await page.getByRole('button', { name: /Start: Driving/ }).click();
  await shows(player, 'Ticket 2');
  expect(await player.stored()).toContain('Private unit');
  await signOut(player);
  await eventually(async () => expect(await player.stored()).not.toContain('Private unit'));
});

test("a teacher's form outlasts a reload and an ended session, and the next person sees neither it nor her class", async () => {
  const { own, ali } = await setUp();
  const player = await open();
  const { page } = player;
  const openRoster = async () => {
    await page.getByRole('link', { name: own.name }).click();
    await player.link('Pupils').click();
  };
  await signInAsTeacher(player, own.teacher.name);
  await openRoster();
  await page.getByText('Add pupils').click();
  await page.getByLabel('Paste the names').fill('Zarina');
  await page.reload();
  await shows(player, 'Pupils: 1');
  await app.db.manager.delete(Session, { holder: own.teacher.id });
  await player.button('Add and make cards').click();
  await player.button('Somebody else').click();
  await shows(player, 'to get your progress back');
  await signInWithCard(player, ali.passphrase);
  await page.goBack();
  await shows(player, 'Nothing is due');
  await page.goto(`${app.url}classes/${own.id}/pupils`);
  await shows(player, 'Only a teacher of this class');
  await signOut(player);
  await player.link('Classes').click();
  await signInAsTeacher(player, own.teacher.name);
  await openRoster();
  expect(await page.getByLabel('Paste the names').inputValue()).toBe('Zarina');
});

test('a teacher signs in over her form and her unprinted cards, and is never shown a replaced card', async () => {
  const { own } = await setUp();
  const player = await open();
  const { page } = player;
  const cards = page.locator('.sign-in-cards li');
  const endSession = () => app.db.manager.delete(Session, { holder: own.teacher.id });
  const focus = () => page.evaluate(() => window.dispatchEvent(new Event('focus')));
  const signInAgain = async () => {
    await page.getByRole('dialog').waitFor();
    await page.keyboard.type(PASSWORD);
    expect(await page.getByText(own.name).first().isVisible()).toBe(false);
    await answerDialog(player, 'Sign in');
  };
  await signInAsTeacher(player, own.teacher.name);
  await page.getByRole('link', { name: own.name }).click();
  await player.link('Pupils').click();
  await page.getByText('Add pupils').click();
  await page.getByLabel('Paste the names').fill('Zarina\nOybek');
  await endSession();
  await player.button('Add and make cards').click();
  await signInAgain();
  await player.button('Add and make cards').click();
  await cards.nth(1).waitFor();
  const texts = await cards.allTextContents();
  await endSession();
  await focus();
  await page.getByRole('dialog').waitFor();
  await player.button('Somebody else').click();
  await player.button('Cancel').click();
  const tab = await player.openTab(`${app.url}account`);
  await tab.page.getByLabel('Password', { exact: true }).waitFor();
  await page.reload();
  await page.getByRole('dialog').waitFor();
  await tab.link('Classes').click();
  await signInAsTeacher(tab, own.teacher.name);
  await focus();
  await cards.nth(1).waitFor();
  expect(await cards.allTextContents()).toEqual(texts);

  const { accountId } = await app.db.manager.findOneByOrFail(Member, { name: 'Zarina' });
  await app.nest.get(PupilsService).reissueCards(own.id, [accountId]);
  await focus();
  await eventually(async () => expect(await cards.allTextContents()).toEqual([texts[1]]));

  // Back and then a link erase the cards' entry from the history.
  await page.goBack();
  await openAccount(player);
  await player.button('Sign out').click();
  await shows(player, 'have not been printed');
  await answerDialog(player, 'Stay signed in');
  await page.goBack();
  await player.link('Show the cards').click();
  await eventually(async () => expect(await cards.allTextContents()).toEqual([texts[1]]));
  await page.evaluate(() => window.dispatchEvent(new Event('afterprint')));
  await signOut(player);
  expect(await storedInTab(player)).not.toContain('passphrase');
});

test('a card follows its moved pupil, and goes with a deleted pupil', async () => {
  const { own } = await setUp();
  await own.teacher.api.post('/classes').send({ name: 'Other' }).expect(201);
  const player = await open();
  await signInAsTeacher(player, own.teacher.name);
  await player.page.getByRole('link', { name: own.name }).click();
  await player.link('Pupils').click();
  await player.page.getByText('Add pupils').click();
  await player.page.getByLabel('Paste the names').fill('Zarina\nOybek');
  await player.button('Add and make cards').click();
  await player.page.locator('.sign-in-cards li').nth(1).waitFor();
  await player.page.goBack();
  await player.button('Move: Zarina').click();
  await player.page.getByRole('dialog').getByRole('combobox').selectOption({ label: 'Other' });
  await answerDialog(player, 'Move');
  await player.button('Delete: Oybek').click();
  await answerDialog(player, 'Delete');
  await player.link('Show the cards').waitFor({ state: 'detached' });

  await player.link('All classes').click();
  await player.page.getByRole('link', { name: 'Other' }).click();
  await player.link('Pupils').click();
  await player.link('Show the cards').click();
  await player.page.locator('.sign-in-cards li').getByText('Zarina').waitFor();
});

test('Start tells a guest, a pupil with homework and a teacher what to do next', async () => {
  const { own, ali, source } = await setUp();
  await own.assign({ source });
  const player = await open('');
  await player.link('For pupils and teachers').click();
  await signInWithCard(player, ali.passphrase);
  await player.page.route('**/events*', (route) => route.abort());
  await player.page.goto(app.url);
  await player.link('From your teacher: 1 to do').waitFor();
  await player.page.route('**/api/**', (route) => route.abort());
  await player.page.reload();
  await player.link('From your teacher: 1 to do').waitFor();
  await player.page.unrouteAll();
  await player.link('From your teacher: 1 to do').click();
  await shows(player, 'Private unit');
  await signOut(player);
  await player.link('Classes').click();
  await signInAsTeacher(player, own.teacher.name);
  await player.link('Type').click();
  await player.link('Set homework, and see who needs help').waitFor();
  expect(await player.page.getByText('From your teacher').count()).toBe(0);
});

test('a teacher who has just been in the admin panel keeps her draft through a reload', async () => {
  const { own } = await setUp();
  await app.db.manager.update(Account, own.teacher.id, { role: 'admin' });
  const player = await open();
  const { page } = player;
  await signInAsTeacher(player, own.teacher.name);
  await page.goto(`${app.url}admin/teachers`);
  await player.link('All classes').click();
  await page.getByRole('link', { name: own.name }).click();
  await player.link('Pupils').click();
  await page.getByText('Add pupils').click();
  await page.getByLabel('Paste the names').fill('Zarina');
  await page.reload();
  await shows(player, 'Pupils: 1');
});

test('a class whose answer was lost is not made twice', async () => {
  const { own } = await setUp();
  const player = await open();
  await signInAsTeacher(player, own.teacher.name);
  await player.page.route('**/api/classes', async (route) => {
    const response = await route.fetch();
    await (route.request().method() === 'POST' ? route.abort() : route.fulfill({ response }));
  });
  await player.page.getByRole('textbox').first().fill('9B');
  await player.page.keyboard.press('Enter');
  await player.page.getByRole('alert').waitFor();
  await player.page.keyboard.press('Enter');
  await player.page.getByLabel('Paste the names').waitFor();
  expect((await own.teacher.api.get('/classes')).body).toHaveLength(2);
});

test("the admin adds a teacher, opens any class, and signs in over a form, at a pupil's browser", async () => {
  const { own, ali } = await setUp();
  const player = await open();
  await signInWithCard(player, ali.passphrase);
  await player.page.goto(`${app.url}admin/teachers`);
  await signInAsAdmin(player);
  await player.button('Add a teacher').click();
  await player.page.getByLabel('Name', { exact: true }).fill('Colleague');
  for (const label of ['Password', 'Once more']) await player.page.getByLabel(label).fill(PASSWORD);
  await answerDialog(player, 'Save');
  await player.link('All classes').click();
  await player.page.getByRole('link', { name: own.name }).click();
  await player.link('Settings').click();
  await player.page.getByLabel('The name of the teacher').fill('colleague');
  await app.db.manager.delete(Session, { holder: Not(ali.id) });
  await player.button('Add a co-teacher').click();
  await player.page.getByLabel('Login').fill(ADMIN.ADMIN_LOGIN);
  await player.page.getByLabel('Password').fill(ADMIN.ADMIN_PASSWORD);
  await answerDialog(player, 'Sign in');
  await player.button('Add a co-teacher').click();
  await player.button('Remove: Colleague').waitFor();

  await player.link('Pupils').click();
  await player.page.getByText('Add pupils').click();
  await player.page.getByLabel('Paste the names').fill('Zarina');
  await player.button('Add and make cards').click();
  await player.page.locator('.sign-in-cards li').waitFor();
  expect(await storedInTab(player)).toContain('passphrase');
  // The pupil's sign-out neither asks about the admin's cards nor erases them.
  const panel = await player.openTab(`${app.url}account`);
  await signOut(panel);
  await player.page.goto(app.url);
  await player.nameField.waitFor();
  expect(await storedInTab(player)).toContain('passphrase');
  await panel.page.goto(`${app.url}admin`);
  await panel.button('Sign out').click();
  await shows(panel, 'have not been printed');
  await answerDialog(panel, 'Sign out');
  await eventually(async () => expect(await storedInTab(player)).not.toContain('passphrase'));
});

test('a clock that is set forward opens no game during a test', async () => {
  const { player } = await writing();
  await player.page.route('**/classes/status', (route) => route.abort());
  await player.page.clock.setSystemTime(+app.clock.now() + 60 * MINUTE_MS);
  await player.page.goto(`${app.url}words`);
  await player.page.getByRole('timer').waitFor();
  expect(player.page.url()).toContain('/write/');
});

test('a tab learns from its next answer that the test was handed in elsewhere', async () => {
  const { own, ali, player, watch } = await writing();
  const [{ id }] = (await own.teacher.api.get(`${own.path}/tests`)).body;
  await (await startAttempt(ali, `${own.path}/tests/${id}`)).handIn();
  await answerBox(player, 'olma').fill('apple');
  await player.page.keyboard.press('Enter');
  await shows(player, 'has been handed in');
  expect(await watch()).toMatchObject({ right: 0, late: 1 });
});

test('a teacher who is a pupil of a colleague sees her own homework', async () => {
  const { own, source } = await setUp();
  const { teacher } = await newClass(app);
  await own.admit(teacher);
  await own.assign({ source, dueDay: '2026-12-01' });
  const player = await open();
  await signInAsTeacher(player, teacher.name);
  await player.button('Start: Private unit').waitFor();
  await shows(player, 'New class');
});

test('an answer that finds its class archived is kept, and is sent when the class is back', async () => {
  const { own, player, watch } = await writing();
  const { page } = player;
  const setArchived = (isArchived: boolean) =>
    own.teacher.api.put(`${own.path}/archived`).send({ isArchived }).expect(204);
  app.clock.advance(11 * MINUTE_MS);
  await setArchived(true);
  await answerBox(player, 'olma').fill('apple');
  await Promise.all([page.waitForResponse('**/answers'), page.keyboard.press('Enter')]);
  await shows(player, 'No connection');
  await setArchived(false);
  await page.goto(`${app.url}classes`);
  await eventually(async () => expect(await watch()).toMatchObject({ late: 1 }));
});
