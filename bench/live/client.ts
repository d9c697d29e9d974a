import { randomUUID } from 'node:crypto';
import { io, type Socket } from 'socket.io-client';
import { StageBot } from '../../engine/campaign';
import {
  MAX_WORDS,
  type RoomSettings,
  type RoomWord,
  type RoundSetup,
  stageSetupOf,
} from '../../engine/live';
import type { Refusal } from '../../formats/live/answers';
import { PROTOCOL_VERSION, SOCKET_PATH } from '../../formats/live/messages';
import type { Ask } from '../../formats/live/seat-link';
import { BANK } from '../bank';

const ANSWER_WITHIN_MS = 10_000;

export const SETTINGS: RoomSettings = {
  game: 'race',
  title: 'Level 2',
  clue: 'copy',
  scoring: 'fair',
  minutes: 1,
  teams: 4,
};
export const WORDS: readonly RoomWord[] = BANK.filter(({ level }) => level === 2)
  .slice(0, MAX_WORDS)
  .map(({ word, translations }) => ({
    text: word,
    clue: { kind: 'translation', text: translations!.uz! },
  }));

export interface LiveClient {
  readonly socket: Socket;
  readonly ask: Ask;
}

export async function connect(url: string): Promise<LiveClient> {
  const socket = io(new URL(url).origin, {
    path: SOCKET_PATH,
    transports: ['websocket'],
    auth: { version: PROTOCOL_VERSION },
    forceNew: true,
    reconnection: false,
  });
  await new Promise<void>((resolve, reject) =>
    socket.on('connect', resolve).on('connect_error', reject),
  );
  const ask = async (name: string, body: object): Promise<never> => {
    if (!socket.connected) throw new Error('There is no connection.');
    const answer = (await socket
      .timeout(ANSWER_WITHIN_MS)
      .emitWithAck(name, body)) as Partial<Refusal>;
    if (answer.error) throw Object.assign(new Error(answer.error.message), answer.error);
    return answer as never;
  };
  return { socket, ask };
}

export async function createRoom(
  url: string,
  settings: Partial<RoomSettings> = {},
): Promise<LiveClient & { code: string; hostKey: string }> {
  const host = await connect(url);
  const hostKey = randomUUID();
  const { code } = await host.ask('create', {
    key: hostKey,
    settings: { ...SETTINGS, ...settings },
    words: WORDS,
  });
  await host.ask('enter', { code, hostKey, page: hostKey, takesSeat: false });
  return { ...host, code, hostKey };
}

export async function takeSeat(
  url: string,
  code: string,
  name: string,
): Promise<LiveClient & { seatId: number; seatKey: string }> {
  const client = await connect(url);
  const seatKey = randomUUID();
  await client.ask('join', { code, key: seatKey, name });
  const { room } = await client.ask('enter', { code, seatKey, page: seatKey, takesSeat: true });
  return { ...client, seatId: room.seat!.id, seatKey };
}

/** Gives a name that the name filter cannot take for a rude word. */
export function seatName(number: number): string {
  return `Pupil ${number.toString(4).replace(/\d/g, (digit) => '2589'[Number(digit)]!)}`;
}

/** A typist slips on 2 keys in 100. */
export function typistOf(
  setup: RoundSetup,
  wpm: number,
  seed: number,
  knows: (word: string) => boolean = () => true,
): StageBot {
  return new StageBot(
    stageSetupOf(setup),
    { wpm, errorRate: 0.02, seed },
    { see: () => undefined, recalls: knows },
  );
}
