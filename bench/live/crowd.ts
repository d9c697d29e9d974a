import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Board, COUNTDOWN_MS } from '../../engine/live';
import { withProcess } from '../launch';
import { type Backend, withDatabase, withServer } from '../service/backends';
import { percentile, rounded } from '../statistics';
import { connect, createRoom, type LiveClient } from './client';
import type { Script } from './script';
import { addScripts, playScript, type ScriptedSeat, seatPlayers } from './scripted-rooms';

const WPM = 40;
const IDLE_MS = 10_000;
const ROOMS_COMPARED = 5;

interface Measured {
  readonly cpuMs: number;
  /** This much of the CPU time would have been used with no round. */
  readonly idleCpuMs: number;
  readonly megabytes: number;
  readonly delays: readonly number[];
  readonly wrongScores: number;
  readonly scripts: readonly (readonly Script[])[];
}

export async function reportLiveCrowd(backend: Backend): Promise<void> {
  const crowd = await measure(backend, [...Array<number>(33).fill(30), 10]);
  const relayMs = await measureRelay(crowd.scripts);
  console.log(`\n1,000 players in rooms of 30 on ${backend.name}, for a minute at ${WPM} WPM`);
  console.table([
    {
      messages: crowd.scripts.flat().flatMap(({ messages }) => messages).length,
      'wrong scores': crowd.wrongScores,
      'peak MB': rounded(crowd.megabytes, 0),
      'hit to board, p99 ms': rounded(percentile(crowd.delays, 0.99), 0),
      'CPU ms': rounded(crowd.cpuMs, 0),
      "relay's CPU ms": rounded(relayMs, 0),
      ratio: rounded(crowd.cpuMs / relayMs),
    },
  ]);
  const costOf = async (size: number): Promise<number> => {
    const { cpuMs, idleCpuMs } = await measure(backend, Array<number>(ROOMS_COMPARED).fill(size));
    return (cpuMs - idleCpuMs) / ROOMS_COMPARED;
  };
  const small = await costOf(30);
  const large = await costOf(100);
  console.table([
    {
      'a room of 30, CPU ms': rounded(small, 0),
      'a room of 100': rounded(large, 0),
      ratio: rounded(large / small),
    },
  ]);
}

function measure(backend: Backend, sizes: readonly number[]): Promise<Measured> {
  // With its hosts, the crowd is just over the limit for one address.
  return withDatabase(backend, ({ env }) =>
    withServer({ ...env, RATE_LIMIT: 'off' }, async (http) => {
      const cpuMs = async (): Promise<number> =>
        (await http.get<{ ms: number }>('baseline/cpu')).body.ms;
      const rooms: { host: LiveClient; seats: ScriptedSeat[] }[] = [];
      for (const size of sizes) {
        const host = await createRoom(http.url);
        const seats = await seatPlayers(http.url, host.code, size);
        await host.ask('start', { round: 1 });
        await host.ask('pause', { round: 1, isPaused: true });
        rooms.push({ host, seats: await addScripts(seats, 1, () => WPM) });
      }
      const beforeIdle = await cpuMs();
      await sleep(IDLE_MS);
      const before = await cpuMs();
      const began = performance.now();
      const delays: number[] = [];
      const wrong = await Promise.all(
        rooms.map(({ host, seats }) => playRoom(host, seats, delays)),
      );
      const measured = {
        cpuMs: (await cpuMs()) - before,
        idleCpuMs: ((before - beforeIdle) * (performance.now() - began)) / IDLE_MS,
        megabytes: (await http.get<{ megabytes: number }>('baseline/peak-memory')).body.megabytes,
        delays,
        wrongScores: wrong.reduce((sum, count) => sum + count, 0),
        scripts: rooms.map(({ seats }) => seats.map(({ script }) => script)),
      };
      for (const { host, seats } of rooms)
        for (const { socket } of [host, ...seats]) socket.disconnect();
      return measured;
    }),
  );
}

/** Adds each hit's delay to `delays`, and gives the number of seats whose final score is wrong. */
async function playRoom(
  host: LiveClient,
  seats: readonly ScriptedSeat[],
  delays: number[],
): Promise<number> {
  const unseen = new Map(seats.map(({ seatId }) => [seatId, [] as { hits: number; at: number }[]]));
  let rows: Board['rows'] = [];
  host.socket.on('board', (board: Board) => {
    rows = board.rows;
    for (const { seatId, hits } of rows) {
      const waiting = unseen.get(seatId)!;
      while (waiting[0] && waiting[0].hits <= hits)
        delays.push(performance.now() - waiting.shift()!.at);
    }
  });
  await host.ask('pause', { round: 1, isPaused: false });
  const startMs = performance.now() + COUNTDOWN_MS;
  await Promise.all(
    seats.map((seat) =>
      playScript(seat, 1, startMs, {
        onHit: (hits) => unseen.get(seat.seatId)!.push({ hits, at: performance.now() }),
      }),
    ),
  );
  await sleep(2000);
  return seats.filter(
    ({ seatId, script }) => rows.find((row) => row.seatId === seatId)?.score !== script.score,
  ).length;
}

function measureRelay(rooms: Measured['scripts']): Promise<number> {
  return withProcess(join(__dirname, 'programs', 'relay.js'), {}, async (url) => {
    const clients: LiveClient[] = [];
    const enter = async (code: number, hostKey?: string): Promise<LiveClient> => {
      const client = await connect(url);
      await client.ask('enter', { code: String(code), hostKey, page: '', takesSeat: false });
      clients.push(client);
      return client;
    };
    const seats = [];
    for (const [code, scripts] of rooms.entries()) {
      await enter(code, 'host');
      for (const script of scripts) seats.push({ ...(await enter(code)), script });
    }
    const cpuMs = async (): Promise<number> =>
      ((await clients[0]!.socket.emitWithAck('cpu')) as { ms: number }).ms;
    const before = await cpuMs();
    const startMs = performance.now() + COUNTDOWN_MS;
    await Promise.all(seats.map((seat) => playScript(seat, 1, startMs)));
    const usedMs = (await cpuMs()) - before;
    for (const { socket } of clients) socket.disconnect();
    return usedMs;
  });
}
