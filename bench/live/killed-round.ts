import { setTimeout as sleep } from 'node:timers/promises';
import { TICKS_PER_MINUTE, TICKS_PER_SECOND } from '../../engine/core/tick';
import { type Board, COUNTDOWN_MS, SeatFeed } from '../../engine/live';
import { type Ask, SeatLink } from '../../formats/live/seat-link';
import { findMysqld, startPrivateMysql } from '../../scripts/lib/private-mysql';
import { findValkey, startPrivateValkey } from '../../scripts/lib/private-valkey';
import { withFolder } from '../launch';
import { withDatabase, withServer } from '../service/backends';
import { connect, createRoom, type LiveClient, seatName, takeSeat, typistOf } from './client';
import { Play } from '../../api/live/tables/play.entity';
import type { Message } from '../../formats/live/messages';

const SEATS = 60;
const DATABASE_DOWN_MS = 10_000;
const STEP_MS = 250;

/** Plays a round on two instances. One is killed at 10 s, the broker at 25 s, and MySQL at 40 s. */
export async function reportKilledRound(): Promise<void> {
  const mysqld = findMysqld();
  const valkeyProgram = findValkey();
  if (!mysqld || !valkeyProgram) {
    console.log('\nA killed round is not measured: it needs mysqld and valkey-server on the PATH.');
    return;
  }
  await withFolder(async (folder) => {
    let mysql = await startPrivateMysql(mysqld, folder);
    const valkey = await startPrivateValkey(valkeyProgram);
    await withDatabase(
      { name: mysql.version, mysqlUrl: mysql.url },
      ({ env: database, dataSource }) => {
        const env = { ...database, BROKER_URL: valkey.url };
        return withServer(env, (first, doomed) =>
          withServer(env, async (second) => {
            const killInTurn = async (): Promise<void> => {
              await sleep(COUNTDOWN_MS + 10_000);
              doomed.kill('SIGKILL');
              await sleep(15_000);
              await valkey.kill();
              await sleep(15_000);
              await mysql.stop('SIGKILL');
              await sleep(DATABASE_DOWN_MS);
              mysql = await startPrivateMysql(mysqld, folder, { lastUrl: mysql.url });
            };
            const { seats, rows, reconnections } = await playRound(
              [first.url, second.url],
              killInTurn,
            );
            const plays = await dataSource.manager.find(Play, {
              select: { roundId: true, seatId: true, standing: true, log: true },
            });
            const isRight = ({ seatId, link }: (typeof seats)[number]): boolean => {
              const { setup, feed } = link.seat!;
              const saved = plays.find((play) => play.seatId === seatId)!;
              const scores = [
                rows.find((row) => row.seatId === seatId)?.score,
                saved.standing.score,
                new SeatFeed(setup, saved.log).game.standing().score,
              ];
              return (
                feed.game.tick === TICKS_PER_MINUTE &&
                scores.every((score) => score === feed.game.standing().score)
              );
            };
            console.log(
              `\nA round on two instances and ${mysql.version}. An instance, the broker and the database are killed`,
            );
            console.table([
              {
                seats: SEATS,
                reconnections,
                'wrong scores': seats.filter((seat) => !isRight(seat)).length,
                'lowest score': rows.at(-1)?.score,
              },
            ]);
          }),
        );
      },
    ).finally(async () => {
      await valkey.kill();
      await mysql.stop();
    });
  });
}

interface Played {
  readonly seats: readonly { readonly seatId: number; readonly link: SeatLink }[];
  readonly rows: Board['rows'];
  readonly reconnections: number;
}

/** The host and half of the seats begin on the first instance. Nobody sends `join` twice. */
async function playRound(urls: readonly string[], meanwhile: () => Promise<void>): Promise<Played> {
  const stop = new AbortController();
  let reconnections = 0;
  let rows: Board['rows'] = [];
  const showBoard = (board: Board): void => {
    rows = board.rows;
  };
  const keepEntered = (first: LiveClient, ticket: Message<'enter'>): Ask => {
    let client = first;
    const follow = async (): Promise<void> => {
      client.socket.on('board', showBoard);
      for (let tries = 0; !stop.signal.aborted;) {
        await sleep(500);
        if (client.socket.connected) continue;
        const next = await connect(urls[tries++ % urls.length]!).catch(() => undefined);
        next?.socket.on('board', showBoard);
        if (next && (await next.ask('enter', ticket).catch(() => undefined))) {
          client = next;
          reconnections += 1;
        } else next?.socket.disconnect();
      }
      client.socket.disconnect();
    };
    void follow();
    return (name, body) => client.ask(name, body);
  };
  const host = await createRoom(urls[0]!);
  const { code, hostKey } = host;
  keepEntered(host, { code, hostKey, page: hostKey, takesSeat: false });
  const seats = [];
  while (seats.length < SEATS) {
    const seat: Awaited<ReturnType<typeof takeSeat>> = await takeSeat(
      urls[seats.length % 2]!,
      code,
      seatName(seats.length),
    );
    const { seatId, seatKey } = seat;
    seats.push({
      seatId,
      link: new SeatLink(keepEntered(seat, { code, seatKey, page: seatKey, takesSeat: false }), 1),
    });
  }
  await host.ask('start', { round: 1 });
  const startMs = performance.now() + COUNTDOWN_MS;
  await Promise.all([
    meanwhile(),
    ...seats.map(({ link, seatId }) => playSeat(link, seatId, startMs)),
  ]);
  await sleep(3000);
  stop.abort();
  return { seats, rows, reconnections };
}

async function playSeat(link: SeatLink, seed: number, startMs: number): Promise<void> {
  while (!link.seat) await Promise.all([link.send(), sleep(STEP_MS)]);
  const { setup, feed } = link.seat;
  const typist = typistOf(setup, 20 + (seed % 50), seed);
  while (!link.isFinished) {
    const tick = Math.min(
      ((performance.now() - startMs) * TICKS_PER_SECOND) / 1000,
      TICKS_PER_MINUTE,
    );
    while (feed.game.tick < tick) {
      feed.game.step();
      typist.play(feed.game);
    }
    link.isOver = tick === TICKS_PER_MINUTE;
    void link.send();
    await sleep(STEP_MS);
  }
}
