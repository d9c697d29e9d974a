import { randomUUID } from 'node:crypto';
import { io, type Socket } from 'socket.io-client';
import { StageBot } from '../../engine/campaign';
import { TICKS_PER_SECOND } from '../../engine/core/tick';
import {
  COUNTDOWN_MS,
  RULES_VERSION,
  type RoundSetup,
  type SeatGame,
  stageSetupOf,
} from '../../engine/live';
import { SeatFeed } from '../../engine/live/seat-feed';
import { PROTOCOL_VERSION, SOCKET_PATH } from '../../formats/live/messages';
import { SeatLink } from '../../formats/live/seat-link';
import type { ManualClock } from './app';
import { eventually } from './eventually';

export const ROOM_WORDS = Object.entries({
  apple: 'olma',
  bread: 'non',
  water: 'suv',
  house: 'uy',
  book: 'kitob',
  river: 'daryo',
  horse: 'ot',
  school: 'maktab',
}).map(([text, uz]) => ({ text, clue: { kind: 'translation' as const, text: uz } }));
export const ROOM_SETTINGS = {
  game: 'race',
  title: 'Unit 1',
  clue: 'copy',
  scoring: 'fair',
  minutes: 1,
  teams: 2,
} as const;

export function roundSetup(more: Partial<RoundSetup> = {}): RoundSetup {
  return { ...ROOM_SETTINGS, rulesVersion: RULES_VERSION, seed: 1, words: ROOM_WORDS, ...more };
}

interface Skill {
  wpm?: number;
  errorRate?: number;
  seed?: number;
  knows?: (word: string) => boolean;
}

/** Gives a function that plays a seat's game for some seconds. */
export function typistFor(
  setup: RoundSetup,
  { wpm = 40, errorRate = 0, seed = 1, knows = () => true }: Skill = {},
) {
  const bot = new StageBot(
    stageSetupOf(setup),
    { wpm, errorRate, seed },
    { see() {}, recalls: knows },
  );
  return (game: SeatGame, seconds: number) => {
    for (let ticks = seconds * TICKS_PER_SECOND; ticks > 0; ticks--) {
      game.step();
      bot.play(game);
    }
  };
}

const sockets: Socket[] = [];
afterEach(() => {
  for (const socket of sockets.splice(0)) socket.disconnect();
});

interface Options {
  cookie?: string;
  headers?: Record<string, string>;
  version?: number;
}

/** A client is one socket. It keeps the last notice of each kind in `heard`. It is closed after the test. */
export async function connect(
  { origin }: { origin: string },
  { cookie, headers, version = PROTOCOL_VERSION }: Options = {},
) {
  const extraHeaders = { ...headers, ...(cookie && { cookie }) };
  const socket = io(origin, {
    path: SOCKET_PATH,
    transports: ['websocket'],
    auth: { version },
    forceNew: true,
    reconnection: false,
    extraHeaders,
  });
  sockets.push(socket);
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- a test reads any field of a notice
  const heard: Record<string, any> = {};
  socket.onAny((kind, notice = true) => (heard[kind] = kind === 'room' ? notice.room : notice));
  await new Promise<void>((resolve, reject) => {
    socket
      .on('connect', resolve)
      .on('connect_error', (error) => reject(Object.assign(error, error['data'])));
  });
  /** A refusal rejects, with its `code`. */
  const ask = async (name: string, body: unknown = {}) => {
    const answer = await socket.emitWithAck(name, body);
    if (answer.error) throw Object.assign(new Error(answer.error.message), answer.error);
    if (name === 'enter') heard.room = answer.room;
    return answer;
  };
  return { socket, heard, ask };
}

export type LiveRoom = Awaited<ReturnType<typeof hostRoom>>;

/** Makes a room, and enters it as its host. */
export async function hostRoom(
  server: { origin: string; clock?: ManualClock },
  settings = {},
  { classId, ...options }: Options & { classId?: number } = {},
) {
  const host = await connect(server, options);
  const hostKey = randomUUID();
  const { code } = await host.ask('create', {
    key: hostKey,
    settings: { ...ROOM_SETTINGS, ...settings },
    words: ROOM_WORDS,
    classId,
  });
  await host.ask('enter', { code, hostKey, page: randomUUID(), takesSeat: false });
  const bots: SeatedBot[] = [];
  return {
    ...host,
    code,
    hostKey,
    /** Joins under a name, through this server or another. */
    async seat(
      name: string,
      more: Options & Skill & { partner?: string; server?: { origin: string } } = {},
    ) {
      const bot = new SeatedBot(code, more);
      const client = await connect(more.server ?? server, more);
      await client.ask('join', { code, key: bot.key, name, partner: more.partner });
      await bot.enter(client);
      bots.push(bot);
      return bot;
    },
    /** Seats bots called "Bot 1", "Bot 2" and so on. */
    async seatBots(count: number, skill: Skill = {}) {
      while (count-- > 0)
        await this.seat(`Bot ${bots.length + 1}`, { seed: bots.length, ...skill });
      return bots;
    },
    /** Starts the next round, and moves the server's clock past the countdown. */
    async start() {
      const round = (host.heard.room.round?.number ?? 0) + 1;
      await host.ask('start', { round });
      server.clock?.advance(COUNTDOWN_MS);
      return round;
    },
    /** Moves the server's clock on, while these bots play. */
    async play(seconds: number, players = bots) {
      const round = host.heard.room.round.number;
      for (const bot of players) await bot.begin(round);
      server.clock?.advance(1000 * seconds);
      for (const bot of players) await bot.play(seconds, round);
    },
    /** Ends the round, and waits until all that the bots have played is saved. */
    async finish(players = bots) {
      await host.ask('end', { round: host.heard.room.round.number });
      await Promise.all(players.map((bot) => bot.finish()));
    },
    /** Waits until the host's board shows these scores, by name. */
    expectScores: (scores: Record<string, number>) =>
      eventually(() =>
        expect(
          Object.fromEntries(host.heard.board.rows.map(({ name, score }) => [name, score])),
        ).toEqual(scores),
      ),
  };
}

/** A seated bot plays as a page does: on its own field, sending only its inputs. */
export class SeatedBot {
  readonly key = randomUUID();
  readonly page = randomUUID();
  client: Awaited<ReturnType<typeof connect>>;
  link?: SeatLink;
  private type: ReturnType<typeof typistFor>;

  constructor(
    readonly code: string,
    private readonly skill: Skill,
  ) {}

  get score() {
    return this.link.seat.feed.game.standing().score;
  }

  /** Enters the room on a new connection, and keeps its game. */
  async enter(client: SeatedBot['client']) {
    await client.ask('enter', {
      code: this.code,
      seatKey: this.key,
      page: this.page,
      takesSeat: !this.client,
    });
    this.client = client;
  }

  /** Fetches the round, unless the bot has it already. */
  async begin(round: number) {
    if (this.link?.round === round) return;
    const ask = (name, body) =>
      this.client.socket.connected
        ? this.client.ask(name, body)
        : Promise.reject(new Error('offline'));
    this.link = new SeatLink(ask, round);
    await this.link.send();
    this.type = typistFor(this.link.seat.setup, this.skill);
  }

  async play(seconds: number, round: number) {
    await this.begin(round);
    this.type(this.link.seat.feed.game, seconds);
    await this.link.send();
  }

  finish() {
    this.link.isOver = true;
    return eventually(async () => {
      await this.link.send();
      expect(this.link.isFinished).toBe(true);
    });
  }
}

export const refused = (promise: Promise<unknown>, code: string) =>
  expect(promise).rejects.toMatchObject({ code });

export const joinAs = async (app, code, name, options = {}) =>
  (await connect(app, options)).ask('join', { code, key: randomUUID(), name });

export async function expectFirstRoundSavedOnReturn(app, player) {
  await player.enter(await connect(app));
  await player.finish();
  const { log } = await player.client.ask('resume', { round: 1 });
  const { setup, feed } = player.link.seat;
  expect(new SeatFeed(setup, log).game.standing()).toEqual(feed.game.standing());
}
