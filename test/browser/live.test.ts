import { randomUUID } from 'node:crypto';
import { Session } from '../../api/auth/session.entity';
import { Play } from '../../api/live/tables/play.entity';
import { Seat } from '../../api/live/tables/seat.entity';
import { answerDialog } from '../support/account-pages';
import { useApp } from '../support/app';
import type { Player } from '../support/browser';
import { download, shows, signInAsTeacher, signInWithCard } from '../support/class-pages';
import { newClass, UNIT_WORDS } from '../support/classes';
import { eventually } from '../support/eventually';
import { connect } from '../support/live';
import {
  chooseGame,
  createRoom,
  expectOnBoard,
  IN_REAL_TIME,
  joinRoom,
  openLive,
  shootShip,
} from '../support/live-pages';
import { startRelay } from '../support/relay';

const app = useApp({}, IN_REAL_TIME);
let relay: Awaited<ReturnType<typeof startRelay>>;
beforeEach(async () => void (relay = await startRelay(app.url)));
afterEach(() => relay.cut());

async function joined(code: string, name: string, url = app.url, options = {}) {
  const player = await openLive(`${url}live/${code}`, options);
  await joinRoom(player, name);
  return player;
}

async function endRound(host: Player) {
  await host.button('End round').click();
  await answerDialog(host, 'End round');
}

/** A ship may land at any moment, so the scores are read in a pause. */
async function scoresInPause(host: Player, players: Player[]) {
  await host.button('Pause').click();
  for (const player of players) await shows(player, 'Paused');
  return Promise.all(players.map(async (player) => (await player.snapshot()).score));
}

test.each(['Race', 'Teams', 'Boss'])(
  '%s: one player reloads, one loses the network and one joins late, and nobody loses a point',
  async (game) => {
    const host = await openLive(`${app.url}live`);
    const code = await createRoom(host, game);
    const ali = await joined(code, 'Ali');
    // This computer's clock is a day wrong.
    const vali = await joined(code, 'Vali', relay.url, {
      prepare: (page) =>
        page.addInitScript('{ const { now } = Date; Date.now = () => now() + 864e5; }'),
    });
    await shows(host, 'Vali');
    await host.button('Start round').click();
    await expectOnBoard(host, 'Ali', await shootShip(ali));
    await shootShip(vali);

    await relay.cut();
    await shows(vali, 'No connection');
    await shootShip(vali);
    const before = await shootShip(ali);
    await ali.page.reload();
    await ali.field.waitFor();
    expect((await ali.snapshot()).score).toBe(before);
    await shootShip(ali);
    const guli = await joined(code, 'Guli');
    await shootShip(guli);
    await relay.open();
    await vali.page.getByText('No connection').waitFor({ state: 'detached' });
    await host.page.reload();
    await shows(host, 'Guli');

    const scores = await scoresInPause(host, [ali, vali, guli]);
    for (const [place, name] of ['Ali', 'Vali', 'Guli'].entries())
      await expectOnBoard(host, name, scores[place]);
    await endRound(host);
    for (const player of [ali, vali, guli]) await shows(player, 'Wait here for the next round');
    await host.page.getByText('still coming in').waitFor({ state: 'detached' });
    const final = await Promise.all([ali, vali, guli].map((player) => player.figure('Score')));
    await shows(host, { Race: 'Ali', Teams: /team wins|A draw/, Boss: 'The boss escaped' }[game]);
    const rows = String(await download(host, 'Export'))
      .trim()
      .split('\r\n')
      .slice(1)
      .map((row) => row.split(',').slice(1, 3).join(' '));
    expect(rows.sort()).toEqual([`Ali ${final[0]}`, `Guli ${final[2]}`, `Vali ${final[1]}`]);
  },
);

test('a tab that is closed while offline loses no answer, and the host keeps the room after trying its code', async () => {
  const host = await openLive(`${relay.url}live`);
  const code = await createRoom(host);
  const ali = await host.openTab(`${relay.url}live/${code}`);
  await joinRoom(ali, 'Ali');
  await shows(host, 'Players: 1');
  await host.button('Start round').dblclick({ delay: 100 });
  await shootShip(ali);
  await host.button('Pause').waitFor();
  await relay.cut();
  await shootShip(ali);
  await ali.page.close();
  await host.page.goto('about:blank');
  await relay.open();
  const again = await host.openTab(`${relay.url}live`);
  await shows(again, 'You are the host');
  await again.button('Go back in').last().click();
  await again.field.waitFor();
  const other = await host.openTab(`${relay.url}live`);
  await other.button('Go back in').first().click();
  await endRound(other);
  await eventually(async () => expect(await again.figure('Right')).toMatch(/^2 /));
});

test('a player whom the round reached late makes that time up after its end', async () => {
  const host = await openLive(`${app.url}live`);
  const code = await createRoom(host);
  const ali = await joined(code, 'Ali', relay.url);
  await shows(host, 'Players: 1');
  await relay.cut();
  await host.button('Start round').click();
  await shows(host, /^2:[0-4]\d$/);
  await relay.open();
  await ali.field.waitFor();
  await endRound(host);
  await shows(ali, 'Added time');
  await ali.page.reload();
  await shootShip(ali);
  await shows(host, 'still coming in');
  await shows(ali, 'Wait here for the next round');
  await eventually(async () => expect(await ali.figure('Right')).toMatch(/^1 /));
  await host.button('Players').click();
  await host.button('Remove').click();
  await shows(ali, 'The host has removed you');
  const tab = await ali.openTab(`${relay.url}live/${code}`);
  await tab.nameField.waitFor();
  expect(await tab.button('Go back in').count()).toBe(0);
  await joinRoom(tab, 'Not Ali');
  await shows(tab, 'The host has removed you');
});

test('Duel: two play from two computers through a reload and a lost network, and a latecomer sees no hand', async () => {
  const host = await openLive(`${app.url}live`);
  const code = await createRoom(host, 'Duel');
  const ali = await joined(code, 'Ali');
  const vali = await joined(code, 'Vali', relay.url);
  await shows(host, 'Vali');
  await host.button('Start round').click();
  const endTurn = (player: Player) => player.page.locator('[data-key="end"]');
  const cardsInHand = ({ page }: Player) => page.locator('.hand .minion').count();
  await shows(vali, 'Round 1');
  if (
    (await vali.page.locator('.hero-panel[data-turn="true"]').getAttribute('aria-label')) === 'Ali'
  )
    await endTurn(ali).click();
  await endTurn(vali).waitFor();
  await relay.cut();
  await shows(vali, 'No connection');
  await endTurn(vali).click();
  await ali.page.reload();
  await relay.open();
  await endTurn(ali).click();
  const guli = await joined(code, 'Guli');
  await shows(guli, 'Round 2');
  expect([await cardsInHand(guli), await cardsInHand(host)]).toEqual([0, 0]);
  expect(await cardsInHand(ali)).toBeGreaterThan(0);
  await ali.button('Leave').click();
  await answerDialog(ali, 'End game');
  await shows(vali, 'Victory');
  await shows(guli, 'Vali wins');
  await host.page.getByRole('button', { name: /^Back to the room/ }).click();
  await host.button('Start round').waitFor();
});

test("a class's round reaches its pupil's words, its teacher's report and her lists", async () => {
  const own = await newClass(app);
  const [card] = await own.addPupils('Ali Valiyev');
  await own.addList(UNIT_WORDS, 'Unit 4');
  const host = await openLive(`${app.url}classes`);
  await signInAsTeacher(host, own.teacher.name);
  await host.link('Live').click();
  const code = await createRoom(host, 'Race', {
    Words: 'Unit 4 (6)',
    Clue: 'From its translation',
    'Who may play': own.name,
  });
  const ali = await openLive(`${app.origin}/live/${code}`);
  await ali.nameField.fill('Ali');
  await ali.button('Join').click();
  await shows(ali, 'only for one class');
  await ali.link('Classes').click();
  await signInWithCard(ali, card.passphrase);
  await ali.link('Live').click();
  await ali.page.getByLabel('Room code').fill(`${code.slice(0, 3)} ${code.slice(3)}`);
  await joinRoom(ali, 'Ali');
  await shows(host, 'Players: 1');
  await host.button('Start round').click();
  const english = (clue) => Object.keys(UNIT_WORDS).find((word) => UNIT_WORDS[word] === clue);
  await shootShip(ali, english);
  await ali.page.waitForFunction(() =>
    window.cybertyper.snapshot().words.some(({ targeted }) => !targeted),
  );
  await ali.page.keyboard.press('ArrowUp');
  await shootShip(ali, english);
  // The projector must not show a word that others are still to be asked.
  expect(Object.values(UNIT_WORDS)).toContain(await host.page.locator('.hardest b').innerText());
  await endRound(host);
  await shows(ali, 'Your words to practise');
  await shows(ali, 'Wait here for the next round');
  await host.page.getByText('still coming in').waitFor({ state: 'detached' });
  const score = await ali.figure('Score');
  await host.button('List the hardest words').click();
  await host.link('Saved in your lists').click();
  await shows(host, 'Hardest: Unit 4');
  await host.page.goto(`${app.url}classes/${own.id}/report`);
  await shows(host, 'Live: Unit 4');
  await shows(host, new RegExp(`${score} \\(\\d+% right`));
  await eventually(async () => expect(await ali.stored()).toMatch(/word\.review[^]*live\.round/));

  // The pupil's session ends, and the teacher comes back on a computer that has no ticket.
  await app.db.manager.delete(Session, { holder: card.id });
  const elsewhere = await openLive(`${app.url}classes`);
  await signInAsTeacher(elsewhere, own.teacher.name);
  await elsewhere.link('Live').click();
  await elsewhere.button('Go back in').click();
  await (await connect(app, own.teacher)).ask('join', { code, key: randomUUID(), name: 'Teacher' });
  await elsewhere.button('Start round').click();
  await shows(ali, /no longer in this room|You have been signed out/);
});

test('a pupil who is signed out while offline loses no answer, even once the next round has begun', async () => {
  const own = await newClass(app);
  const [card] = await own.addPupils('Ali Valiyev');
  const host = await openLive(`${app.url}live`);
  const code = await createRoom(host);
  await (await connect(app)).ask('join', { code, key: randomUUID(), name: 'Guest' });
  // The socket is slower than the request that finds that the session has ended.
  const prepare = (page) =>
    page.routeWebSocket(/./, (socket) =>
      socket.connectToServer().onMessage((message) => setTimeout(() => socket.send(message), 200)),
    );
  const ali = await openLive(`${relay.url}classes`, { prepare });
  await signInWithCard(ali, card.passphrase);
  await ali.page.goto(`${relay.url}live/${code}`);
  await joinRoom(ali, 'Ali');
  await shows(host, 'Players: 2');
  await host.button('Start round').click();
  await shootShip(ali);
  await relay.cut();
  await app.db.manager.delete(Session, { holder: card.id });
  await shootShip(ali);
  await endRound(host);
  await host.button('Start round').click();
  await host.button('Pause').waitFor();
  await relay.open();
  await ali.page.evaluate(() => window.dispatchEvent(new Event('online')));
  await shows(ali, 'Your last answers are being saved');
  expect(await ali.link('Join another room').count()).toBe(0);
  await shows(ali, 'You have been signed out');
  const seat = await app.db.manager.findOneByOrFail(Seat, { accountId: card.id });
  const play = await app.db.manager.findOneByOrFail(Play, { seatId: seat.id });
  expect(play.standing.hits).toBe(2);
});

test('a pupil who has signed in again in another tab is still told to join again', async () => {
  const own = await newClass(app);
  const [card] = await own.addPupils('Ali Valiyev');
  const host = await openLive(`${app.url}live`);
  const code = await createRoom(host);
  await (await connect(app)).ask('join', { code, key: randomUUID(), name: 'Guest' });
  const ali = await openLive(`${app.url}classes`);
  await signInWithCard(ali, card.passphrase);
  await ali.page.goto(`${app.url}live/${code}`);
  await joinRoom(ali, 'Ali');
  await shows(host, 'Players: 2');
  await host.button('Start round').click();
  await ali.field.waitFor();
  await app.db.manager.delete(Session, { holder: card.id });
  await shootShip(ali);
  await endRound(host);
  await shows(ali, 'You have been signed out');
  await signInWithCard(await ali.openTab(`${app.url}classes`), card.passphrase);
  await ali.page.evaluate(() => window.dispatchEvent(new Event('online')));
  await ali.link('Join').click();
  await joinRoom(ali, 'Ali');
  await shows(ali, 'Wait here for the next round');
  await host.button('Start round').click();
  await shootShip(ali);
});

test("a player's recorded place follows another's late answers", async () => {
  const host = await openLive(`${app.url}live`);
  const code = await createRoom(host);
  const ali = await joined(code, 'Ali');
  const bek = await joined(code, 'Bek', relay.url);
  const recorded = (place: number) =>
    eventually(async () => expect(await ali.stored()).toContain(`"place":${place}`));
  await host.button('Start round').click();
  await Promise.all([ali, bek].map(({ field }) => field.waitFor()));
  await relay.cut();
  await shootShip(ali);
  for (let hit = 0; hit < 3; hit++) await shootShip(bek);
  await endRound(host);
  await recorded(1);
  await relay.open();
  await recorded(2);
});

test('the host plays too, a second tab takes the seat over, and no other page loads the socket client', async () => {
  const scripts: string[] = [];
  const host = await openLive(app.url, {
    prepare: async (page) =>
      page.on(
        'response',
        async (response) =>
          response.url().endsWith('.js') && scripts.push(await response.text().catch(() => '')),
      ),
  });
  for (const name of ['Campaign', 'Duel', 'Progress', 'Classes']) {
    await host.link(name).click();
    await host.page.waitForLoadState('networkidle');
  }
  expect(scripts.join()).not.toContain('EIO');
  await host.link('Live').click();
  const code = await createRoom(host);
  expect(scripts.join()).toContain('EIO');
  await host.button('Play too').click();
  await host.nameField.fill('Teacher');
  await answerDialog(host, 'Join');
  await host.button('Change game').click();
  await chooseGame(host, 'Race', { Clue: 'From a picture' });
  await answerDialog(host, 'Save');
  await host.button('Players').click();
  await host.button('Add a bot').click();
  await host.button('Remove a bot (1)').waitFor();
  await host.button('Done').click();
  await host.button('Start round').click();
  await host.page.waitForFunction(() => window.cybertyper?.snapshot().tick > 60);
  expect((await host.snapshot()).words[0]).toMatchObject({ kind: 'cloak', text: '' });
  const tab = await host.openTab(`${app.url}live/${code}`);
  await tab.button('Go back in').click();
  await tab.field.waitFor();
  await host.button('Play here').click();
  await host.field.waitFor();
  await tab.page.getByRole('table', { name: 'Live board' }).waitFor();
  await endRound(tab);
  await tab.button('Close room').click();
  await answerDialog(tab, 'Close room');
  await shows(host, 'This room has been closed');
});
