import { randomUUID } from 'node:crypto';
import { Room } from '../../api/live/tables/room.entity';
import { CleanupService } from '../../api/platform/cleanup.service';
import { HOUR_MS } from '../../engine/core/time';
import { useApp } from '../support/app';
import { newClass, startAttempt } from '../support/classes';
import { eventually } from '../support/eventually';
import {
  connect,
  expectFirstRoundSavedOnReturn,
  hostRoom,
  joinAs,
  refused,
  ROOM_SETTINGS,
  ROOM_WORDS,
} from '../support/live';

const app = useApp();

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
    await expectFirstRoundSavedOnReturn(app, ali);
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
    await refused(joinAs(app, room.code, 'Guest'), 'class_only');
    await refused(joinAs(app, room.code, 'Stranger', { cookie: stranger.cookie }), 'class_only');
    await joinAs(app, room.code, 'Ali', { cookie: ali.cookie }).then(() =>
      room.ask('bots', { count: 1 }),
    );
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
    await refused(joinAs(app, room.code, 'Ali', { cookie: ali.cookie }), 'in_test');
    await own.teacher.api.delete(own.path).expect(204);
    await eventually(() => expect(guest.client.heard.closed).toBe(true));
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
