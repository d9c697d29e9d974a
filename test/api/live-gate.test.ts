import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { MESSAGES } from '../../formats/live/messages';
import { useApp } from '../support/app';
import { eventually } from '../support/eventually';
import { connect, hostRoom, joinAs, refused, ROOM_SETTINGS, ROOM_WORDS } from '../support/live';

const app = useApp();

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
      Array.from({ length: 32 }, () => joinAs(app, '000000', 'Ali')),
    );
    expect(guesses.map((guess) => guess['reason'].message)).toContainEqual(
      expect.stringContaining('Many wrong ones'),
    );
    app.clock.advance(60_000);
    await Promise.all(
      rooms.flatMap(({ code }) =>
        Array.from({ length: 100 }, (_, pupil) => joinAs(app, code, `Pupil ${pupil.toString(2)}`)),
      ),
    );
    await refused(joinAs(app, rooms[0].code, 'One more'), 'room_full');
  });
});
