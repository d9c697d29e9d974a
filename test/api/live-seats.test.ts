import { randomUUID } from 'node:crypto';
import { Account } from '../../api/accounts/account.entity';
import { Session } from '../../api/auth/session.entity';
import { Room } from '../../api/live/tables/room.entity';
import { Seat } from '../../api/live/tables/seat.entity';
import { enrol } from '../support/accounts';
import { useApp } from '../support/app';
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

test('the host can rename, remove, let back in, lock, generate names, add bots and close', async () => {
  const room = await hostRoom(app);
  await refused(room.ask('start', { round: 1 }), 'too_few_players');
  const ali = await room.seat('Ali');
  const seatId = ali.client.heard.room.seat.id;
  const names = () => room.heard.room.host.seats.map(({ name }) => name);
  await refused(joinAs(app, room.code, 'ALI'), 'name_in_room');
  await refused(joinAs(app, room.code, 'fuck'), 'rude_name');
  await ali.client.ask('join', { code: room.code, key: ali.key, name: 'Ali' });
  await room.ask('generateNames', { isOn: true });
  expect(names()).toEqual([expect.stringMatching(/^\w+ \w+$/)]);
  await room.ask('rename', { seatId, name: 'Alisher' });
  await room.ask('lock', { isLocked: true });
  await refused(joinAs(app, room.code, 'Vali'), 'room_locked');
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
  await refused(joinAs(app, room.code, 'Vali'), 'no_such_room');
});

test('an account gets its seat back with a new key, a removed name stays taken, and a left seat is freed', async () => {
  const { cookie } = await enrol(app);
  const room = await hostRoom(app);
  const seatId = (await room.seat('Ali', { cookie })).client.heard.room.seat.id;
  expect((await room.seat('Ali', { cookie })).client.heard.room.seat.id).toBe(seatId);
  await room.ask('remove', { seatId, isRemoved: true });
  await refused(joinAs(app, room.code, 'Ali'), 'name_in_room');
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
  await expectFirstRoundSavedOnReturn(app, ali);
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
