import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Account } from '../../api/accounts/account.entity';
import { Session } from '../../api/auth/session.entity';
import { Room } from '../../api/live/tables/room.entity';
import { Seat } from '../../api/live/tables/seat.entity';
import { CleanupService } from '../../api/platform/cleanup.service';
import { HOUR_MS } from '../../engine/core/time';
import { SeatFeed } from '../../engine/live/seat-feed';
import { MESSAGES } from '../../formats/live/messages';
import { enrol } from '../support/accounts';
import { useApp } from '../support/app';
import { newClass, startAttempt } from '../support/classes';
import { eventually } from '../support/eventually';
import { connect, hostRoom, ROOM_SETTINGS, ROOM_WORDS } from '../support/live';

const app = useApp();
const refused = (promise: Promise<unknown>, code: string) =>
  expect(promise).rejects.toMatchObject({ code });
const join = async (code, name, options = {}) =>
  (await connect(app, options)).ask('join', { code, key: randomUUID(), name });

async function expectFirstRoundSavedOnReturn(player) {
  await player.enter(await connect(app));
  await player.finish();
  const { log } = await player.client.ask('resume', { round: 1 });
  const { setup, feed } = player.link.seat;
  expect(new SeatFeed(setup, log).game.standing()).toEqual(feed.game.standing());
}

describe('a round', () => {
  test("shows the server's own figures, takes a latecomer, and ends with each player's results", async () => {
    const room = await hostRoom(app, { clue: 'translation' });
    const ali = await room.seat('Ali');
    const pair = await room.seat('Vali', { partner: 'Guli', knows: (word) => word !== 'river' });
    await room.start();
    await room.play(30);
    const late = await room.seat('Late');
    await room.play(30);
    await room.finish();
    expect(ali.score).toBeGreaterThan(late.score);
    await room.expectScores({ Ali: ali.score, 'Vali + Guli': pair.score, Late: late.score });
    await eventually(() => expect(pair.client.heard.results.own.score).toBe(pair.score));
    const { results, board, room: view } = pair.client.heard;
    // In some orders of the words, the bot's hint goes to another ship, which is then hard too.
    expect(results.of).toBe(3);
    expect(results.own.hardWords.map(({ text }) => text)).toContain('river');
    expect(results.hardest).toMatchObject(results.own.hardWords.map(() => ({ seats: 1 })));
    expect(results.hardest.map(({ text }) => text)).toContain('river');
    expect([board, view.host]).toEqual([undefined, undefined]);
  });

  test('takes no inputs from the future, from a pause, or from before a latecomer came', async () => {
    const room = await hostRoom(app);
    const cheat = await room.seat('Cheat');
    const round = await room.start();
    app.clock.advance(5000);
    await room.ask('pause', { round, isPaused: true });
    app.clock.advance(40_000);
    const late = await room.seat('Late');
    for (const bot of [cheat, late]) await bot.play(50, round);
    expect([cheat, late].map(({ link }) => 3000 - link.seat.feed.ticksBehind)).toEqual([360, 60]);
    await room.finish();
    await eventually(() => expect(room.heard.board.rows[0].score).toBeLessThan(cheat.score / 5));
  });

  test('keeps what a seat played offline, even after the next round has begun', async () => {
    const room = await hostRoom(app);
    const ali = await room.seat('Ali');
    await room.start();
    await room.play(10);
    ali.client.socket.disconnect();
    await room.play(50);
    await room.start();
    await expectFirstRoundSavedOnReturn(ali);
    app.clock.advance(130_000);
    await refused(ali.client.ask('play', { round: 1, from: 0, entries: [], tick: 0 }), 'no_round');
  });

  test('cannot be begun by a seat after it has ended', async () => {
    const room = await hostRoom(app);
    const [honest, sly] = await room.seatBots(2);
    await room.start();
    await room.play(20, [honest]);
    await room.finish([honest]);
    await refused(sly.client.ask('resume', { round: 1 }), 'no_round');
    expect((await honest.client.ask('resume', { round: 1 })).tick).toBe(1200);
  });

  test('gives a seat to its newest page, with its score, and the old page cannot take it back by reconnecting', async () => {
    const room = await hostRoom(app);
    const ali = await room.seat('Ali');
    await room.start();
    await room.play(20);
    const tab = await connect(app);
    await tab.ask('enter', {
      code: room.code,
      seatKey: ali.key,
      page: randomUUID(),
      takesSeat: true,
    });
    expect((await tab.ask('resume', { round: 1 })).tick).toBe(1200);
    await eventually(() => expect(ali.client.heard.room.seat.isElsewhere).toBe(true));
    await ali.enter(await connect(app));
    await refused(ali.client.ask('resume', { round: 1 }), 'not_seated');
  });

  test('balances teams by the last round, and a repeated start begins nothing', async () => {
    const room = await hostRoom(app, { game: 'teams', scoring: 'even' });
    for (const wpm of [80, 60, 40, 20]) await room.seat(`At ${wpm}`, { wpm });
    await room.start();
    await room.play(30);
    await refused(room.ask('start', { round: 2 }), 'round_under_way');
    await room.finish();
    await room.ask('start', { round: 1 });
    expect(await room.start()).toBe(2);
    await eventually(() =>
      expect(room.heard.board).toMatchObject({
        round: 2,
        rows: [0, 1, 1, 0].map((team) => ({ team })),
      }),
    );
  });

  test('ends when the room has beaten the boss', async () => {
    const room = await hostRoom(app, { game: 'boss' });
    const [bot] = await room.seatBots(3, { wpm: 60 });
    await room.start();
    await room.play(57);
    await eventually(() => expect(bot.client.heard.results.boss.left).toBe(0));
    expect(room.heard.room.round).toMatchObject({
      isBossBeaten: true,
      clock: { lengthMs: 57_000 },
    });
  });
});

test('the host can rename, remove, let back in, lock, generate names, add bots and close', async () => {
  const room = await hostRoom(app);
  await refused(room.ask('start', { round: 1 }), 'too_few_players');
  const ali = await room.seat('Ali');
  const seatId = ali.client.heard.room.seat.id;
  const names = () => room.heard.room.host.seats.map(({ name }) => name);
  await refused(join(room.code, 'ALI'), 'name_in_room');
  await refused(join(room.code, 'fuck'), 'rude_name');
  await ali.client.ask('join', { code: room.code, key: ali.key, name: 'Ali' });
  await room.ask('generateNames', { isOn: true });
  expect(names()).toEqual([expect.stringMatching(/^\w+ \w+$/)]);
  await room.ask('rename', { seatId, name: 'Alisher' });
  await room.ask('lock', { isLocked: true });
  await refused(join(room.code, 'Vali'), 'room_locked');
  await room.ask('remove', { seatId, isRemoved: true });
  await refused(ali.client.ask('react', { reaction: 'wow' }), 'not_seated');
  await room.ask('bots', { count: 2 });
  await room.ask('remove', { seatId, isRemoved: false });
  await ali.client.ask('react', { reaction: 'wow' });
  await room.start();
  await room.play(30);
  await eventually(() =>
    expect(room.heard.board.rows.filter(({ score }) => score > 0)).toHaveLength(3),
  );
  expect(room.heard.reaction).toEqual({ name: 'Alisher', reaction: 'wow' });
  await room.ask('close');
  await eventually(() => expect(ali.client.heard.closed).toBe(true));
  await refused(join(room.code, 'Vali'), 'no_such_room');
});

test('an account gets its seat back with a new key, a removed name stays taken, and a left seat is freed', async () => {
  const { cookie } = await enrol(app);
  const room = await hostRoom(app);
  const seatId = (await room.seat('Ali', { cookie })).client.heard.room.seat.id;
  expect((await room.seat('Ali', { cookie })).client.heard.room.seat.id).toBe(seatId);
  await room.ask('remove', { seatId, isRemoved: true });
  await refused(join(room.code, 'Ali'), 'name_in_room');
  expect((await room.seat('Other', { cookie })).client.heard.room.seat.isRemoved).toBe(true);
  for (let visit = 0; visit < 3; visit++) await (await room.seat('Vali')).client.ask('leave');
  const { id: roomId } = await app.db.manager.findOneBy(Room, { code: room.code });
  expect(await app.db.manager.countBy(Seat, { roomId })).toBe(2);
});

test('a player whose session has ended is in no later round, until they sign in and join again', async () => {
  const { id, cookie } = await enrol(app);
  const room = await hostRoom(app);
  const guest = await room.seat('Guest');
  const ali = await room.seat('Ali', { cookie });
  const sessions = await app.db.manager.findBy(Session, { holder: id });
  await app.db.manager.delete(Session, { holder: id });
  await room.start();
  await room.play(5, [guest]);
  await room.expectScores({ Guest: guest.score });
  await eventually(() => expect(ali.client.heard.room.seat).toBeUndefined());
  await refused(ali.client.ask('resume', { round: 1 }), 'no_round');
  await refused(ali.client.ask('leave'), 'not_seated');

  await app.db.manager.insert(Session, sessions);
  const again = await room.seat('Ali', { cookie });
  await room.play(5, [guest, again]);
  await room.expectScores({ Guest: guest.score, Ali: again.score });
});

test('a player whose session has ended while they were offline still finishes their round', async () => {
  const { id, cookie } = await enrol(app);
  const room = await hostRoom(app);
  await room.seat('Guest');
  const ali = await room.seat('Ali', { cookie });
  await room.start();
  await room.play(10);
  ali.client.socket.disconnect();
  await room.play(50);
  await app.db.manager.delete(Session, { holder: id });
  await room.start();
  await expectFirstRoundSavedOnReturn(ali);
});

test('the lobby drops its only player, who is signed out, when it refuses to start', async () => {
  const { id, cookie } = await enrol(app);
  const room = await hostRoom(app);
  const ali = await room.seat('Ali', { cookie });
  await app.db.manager.delete(Session, { holder: id });
  await refused(room.start(), 'too_few_players');
  await eventually(() => expect(ali.client.heard.room.seatCount).toBe(0));
});

test("an account, and nobody else, can take its room back with a new host's key", async () => {
  const { cookie } = await enrol(app);
  const { code, hostKey: oldKey } = await hostRoom(app, {}, { cookie });
  const key = randomUUID();
  for (const other of [{}, await enrol(app)]) {
    const client = await connect(app, other);
    expect(await client.ask('hosted')).toEqual({ codes: [] });
    await refused(client.ask('reclaim', { code, key }), 'no_such_room');
  }
  const host = await connect(app, { cookie });
  expect(await host.ask('hosted')).toEqual({ codes: [code] });
  await host.ask('reclaim', { code, key });
  const enter = (hostKey) => host.ask('enter', { code, hostKey, page: key, takesSeat: false });
  await refused(enter(oldKey), 'no_such_room');
  expect((await enter(key)).room.host).toBeDefined();
});

test('a player who is blocked after joining is in no later round, and only the host is told the choice of words', async () => {
  const { id, cookie } = await enrol(app);
  const room = await hostRoom(app);
  const choice = { source: 'list:7', language: 'ru' };
  await room.ask('configure', { settings: ROOM_SETTINGS, words: ROOM_WORDS, choice });
  const guest = await room.seat('Guest');
  await room.seat('Ali', { cookie });
  await app.db.manager.update(Account, id, { blocked: true });
  await room.start();
  await room.play(5, [guest]);
  await room.expectScores({ Guest: guest.score });
  expect(room.heard.room.host.choice).toEqual(choice);
  expect(JSON.stringify([guest.client.heard, guest.link.seat.setup])).not.toContain('list:7');
});

test('a duel goes to two players in turn, and a watcher sees no hand', async () => {
  const room = await hostRoom(app, { game: 'duel' });
  const [one, two, watcher] = (await room.seatBots(3)).map(({ client }) => client);
  const round = await room.start();
  await eventually(() =>
    expect([one, two, watcher, room].map(({ heard }) => heard.room.round.duel.hand.length)).toEqual(
      [1, 1, 0, 0],
    ),
  );
  const [first, second] = one.heard.room.round.duel.table.turn === 1 ? [one, two] : [two, one];
  const end = { round, number: 0, move: { command: 'endPlayerTurn' } };
  await refused(second.ask('move', end), 'illegal_move');
  await refused(watcher.ask('move', end), 'no_round');
  await first.ask('move', end);
  await first.ask('move', end);
  await two.ask('concede', { round });
  await eventually(() =>
    expect(watcher.heard.room.round.duel).toMatchObject({ moveCount: 1, outcome: 1 }),
  );
  await room.start();
  expect(room.heard.room.round.duel.names).toEqual(['Bot 3', 'Bot 1']);
  await room.ask('remove', { seatId: watcher.heard.room.seat.id, isRemoved: true });
  expect(room.heard.room.round.duel.outcome).toBe(2);
});

describe("a class's room", () => {
  test('takes only its pupils, each on one seat, and its rounds stay in the report after the room has gone', async () => {
    const own = await newClass(app);
    const [ali, , guli] = await own.addPupils('Ali', 'Vali', 'Guli');
    const other = await newClass(app);
    const [stranger] = await other.addPupils('Stranger');
    await refused(
      hostRoom(app, {}, { classId: own.id, cookie: other.teacher.cookie }),
      'not_found',
    );
    await refused(hostRoom(app, {}, { classId: own.id, cookie: ali.cookie }), 'not_found');
    const room = await hostRoom(app, {}, { classId: own.id, cookie: own.teacher.cookie });
    await refused(join(room.code, 'Guest'), 'class_only');
    await refused(join(room.code, 'Stranger', { cookie: stranger.cookie }), 'class_only');
    await join(room.code, 'Ali', { cookie: ali.cookie }).then(() => room.ask('bots', { count: 1 }));
    const again = await room.seat('Ali again', { cookie: ali.cookie });
    const pair = await room.seat('G', { cookie: guli.cookie, partner: 'vali', wpm: 20 });
    expect(room.heard.room.seatCount).toBe(3);
    await room.start();
    await room.play(60);
    await room.finish();
    await room.ask('close');
    const { columns, pupils } = (await own.teacher.api.get(`${own.path}/report`).expect(200)).body;
    expect(columns).toMatchObject([{ game: { game: 'race', title: 'Unit 1' } }]);
    expect(pupils.map(({ name, cells: [cell] }) => [name, cell.score, cell.isShared])).toEqual([
      ['Ali', again.score, false],
      ['Guli', pair.score, true],
      ['Vali', pair.score, true],
    ]);
  });

  test('removes strangers when it is limited, refuses a pupil who is writing a test, and goes with its class', async () => {
    const own = await newClass(app);
    const [ali] = await own.addPupils('Ali');
    const room = await hostRoom(app, {}, { cookie: own.teacher.cookie });
    const guest = await room.seat('Guest');
    await room.ask('configure', { settings: ROOM_SETTINGS, words: ROOM_WORDS, classId: own.id });
    const [seat] = room.heard.room.host.seats;
    expect(seat.isRemoved).toBe(true);
    await refused(room.ask('remove', { seatId: seat.id, isRemoved: false }), 'class_only');
    await startAttempt(
      ali,
      `${own.path}/tests/${(await own.addTest({ source: await own.addList() })).id}`,
    );
    await refused(join(room.code, 'Ali', { cookie: ali.cookie }), 'in_test');
    await own.teacher.api.delete(own.path).expect(204);
    await eventually(() => expect(guest.client.heard.closed).toBe(true));
  });
});

describe('the gate', () => {
  test('refuses another origin and another version', async () => {
    await refused(connect(app, { headers: { origin: 'http://other.example' } }), 'other_origin');
    await refused(connect(app, { version: 0 }), 'other_version');
    await connect(app, { headers: { origin: app.origin } });
  });

  test("checks every message's body and sender", async () => {
    const room = await hostRoom(app);
    const other = await hostRoom(app);
    const ali = await room.seat('Ali');
    const stranger = await connect(app);
    for (const name of Object.keys(MESSAGES))
      await refused(stranger.ask(name, 'text'), 'invalid_message');
    for (const name of ['constructor', 'news', ''])
      await refused(stranger.ask(name), 'unknown_message');
    const body = {
      round: 1,
      seatId: 1,
      count: 1,
      name: 'X',
      isLocked: true,
      isOn: true,
      isRemoved: true,
      isPaused: true,
      settings: ROOM_SETTINGS,
      words: ROOM_WORDS,
    };
    for (const name of [
      'configure',
      'lock',
      'generateNames',
      'rename',
      'remove',
      'bots',
      'start',
      'pause',
      'end',
      'close',
    ])
      await refused(ali.client.ask(name, body), 'not_host');
    for (const name of ['resume', 'concede', 'leave'])
      await refused(stranger.ask(name, body), 'not_seated');
    await refused(
      other.ask('remove', { seatId: ali.client.heard.room.seat.id, isRemoved: true }),
      'not_found',
    );
    await refused(
      stranger.ask('enter', {
        code: room.code,
        hostKey: other.hostKey,
        page: randomUUID(),
        takesSeat: false,
      }),
      'no_such_room',
    );
    await expect(
      ali.client.ask('play', { round: 1, from: 0, tick: 1, entries: [[0, 0, 7]] }),
    ).rejects.toMatchObject({ field: 'entries.0' });
  });

  test('refuses a forged, oversized or flooding message, and the other seats play on', async () => {
    const room = await hostRoom(app);
    const [ali, forger, large, flooder] = await room.seatBots(4);
    await room.start();
    await room.play(10);
    const { count, tick } = await forger.client.ask('resume', { round: 1 });
    await refused(
      forger.client.ask('play', { round: 1, from: count, tick, entries: [[0, 3]], score: 9999 }),
      'invalid_log',
    );
    await refused(large.client.ask('play', { text: 'x'.repeat(150_000) }), 'message_too_large');
    large.client.socket.emit('play', 'x'.repeat(1_100_000));
    expect((await once(large.client.socket as never, 'disconnect'))[1].context.code).toBe(1009);
    const flood = (size) =>
      Promise.allSettled(
        Array.from({ length: size }, () =>
          flooder.client.ask('play', { round: 1, from: 0, tick: 0, entries: [] }),
        ),
      );
    expect((await flood(1000)).at(-1)).toMatchObject({ reason: { code: 'too_many_messages' } });
    await flood(5000);
    await eventually(() => expect(flooder.client.socket.connected).toBe(false));
    await room.play(20, [ali]);
    await room.expectScores({
      'Bot 1': ali.score,
      'Bot 2': forger.score,
      'Bot 3': large.score,
      'Bot 4': flooder.score,
    });
  });

  test('lets 300 pupils behind one address in, after many wrong codes, and no more than 100 into a room', async () => {
    const rooms = await Promise.all([1, 2, 3].map(() => hostRoom(app)));
    const guesses = await Promise.allSettled(
      Array.from({ length: 32 }, () => join('000000', 'Ali')),
    );
    expect(guesses.map((guess) => guess['reason'].message)).toContainEqual(
      expect.stringContaining('Many wrong ones'),
    );
    app.clock.advance(60_000);
    await Promise.all(
      rooms.flatMap(({ code }) =>
        Array.from({ length: 100 }, (_, pupil) => join(code, `Pupil ${pupil.toString(2)}`)),
      ),
    );
    await refused(join(rooms[0].code, 'One more'), 'room_full');
  });
});

test('a room is purged once it has been idle for three hours', async () => {
  const idle = await hostRoom(app);
  app.clock.advance(2 * HOUR_MS);
  const busy = await hostRoom(app);
  app.clock.advance(HOUR_MS + 1);
  await app.nest.get(CleanupService).run();
  expect((await app.db.manager.find(Room)).map(({ code }) => code)).toEqual([busy.code]);
  await eventually(() => expect(idle.heard.closed).toBe(true));
});
