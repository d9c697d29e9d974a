import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { HOUR_MS } from '../../engine/core/time';
import { ADMIN_ENV } from '../launch';
import { type Backend, withDatabase, withServer } from '../service/backends';
import { Client, requireSuccess, textOf } from '../service/client';
import { median, rounded } from '../statistics';
import { addClass, addTeacher, listUnits, pupilNames, timeIn } from './school';

const CLASSES = 10;
const CLASS_SIZE = 30;
const QUESTIONS = 12;
const MS_PER_ANSWER = 5000;
const RETRY_MS = 3000;
const KILL_AFTER_MS = 22_000;

interface Attempt {
  readonly id: number;
  readonly msLeft: number;
  readonly answers: readonly { readonly text: string }[];
}

interface Writer {
  readonly cookie: string | undefined;
  readonly path: string;
  /** These are the answers that the server has acknowledged, by position. */
  readonly stored: string[];
}

/** 300 pupils behind one address write a test, as the page would, while the server is killed and started again. */
export function reportKilledTest(backend: Backend): Promise<void> {
  return withDatabase(backend, async ({ env, dataSource }) => {
    let url = '';
    const times: number[] = [];
    let retries = 0;
    const send = async <T>(
      { cookie, path }: Writer,
      method: string,
      rest: string,
      body?: object,
    ): Promise<T> => {
      for (;;) {
        const answer = await new Client(url, 0, cookie)
          .sendRaw(method, `${path}/${rest}`, body && JSON.stringify(body))
          .catch(() => undefined);
        if (answer) {
          times.push(answer.ms);
          return JSON.parse(textOf(requireSuccess(answer, rest))) as T;
        }
        retries += 1;
        await setTimeout(RETRY_MS * (1 + Math.random()));
      }
    };
    const write = async (writer: Writer): Promise<{ lost: number; gainedMs: number }> => {
      const first = (await send<{ attempt: Attempt }>(writer, 'POST', 'attempt')).attempt;
      const latestEnd = Date.now() + first.msLeft;
      for (let position = 0; position < QUESTIONS; position++) {
        await setTimeout(2 * MS_PER_ANSWER * Math.random());
        const text = randomBytes(4).toString('hex');
        await send(writer, 'PUT', `attempts/${first.id}/answers`, { position, text, order: 1 });
        writer.stored.push(text);
      }
      // Asking to start again is how a pupil would try to gain time.
      const askedAt = Date.now();
      const last = (await send<{ attempt: Attempt }>(writer, 'POST', 'attempt')).attempt;
      return {
        lost: writer.stored.filter((text, position) => last.answers[position]!.text !== text)
          .length,
        gainedMs: Math.max(0, askedAt + last.msLeft - latestEnd),
      };
    };
    const { writing, beforeKill } = await withServer(
      { ...env, ...ADMIN_ENV },
      async (guest, server) => {
        url = guest.url;
        const writers = await seatWriters(guest);
        const all = Promise.all(writers.map(write));
        await Promise.race([all, setTimeout(KILL_AFTER_MS)]);
        server.kill('SIGKILL');
        return { writing: all, beforeKill: writers.flatMap(({ stored }) => stored).length };
      },
    );
    const results = await withServer(env, (guest) => {
      url = guest.url;
      return writing;
    });
    console.log(
      `\n${results.length} pupils write a test on ${backend.name}, and the server is killed`,
    );
    console.table([
      {
        answers: results.length * QUESTIONS,
        'before the kill': beforeKill,
        retries,
        lost: results.reduce((sum, { lost }) => sum + lost, 0),
        'most time gained, ms': Math.max(...results.map(({ gainedMs }) => gainedMs)),
        attempts: await dataSource.manager.count('Attempt'),
        'median, ms': rounded(median(times), 0),
        'slowest, ms': rounded(Math.max(...times), 0),
      },
    ]);
  });
}

async function seatWriters(guest: Client): Promise<Writer[]> {
  const teacher = await addTeacher(guest);
  const { source } = (await listUnits())[0]!;
  const writers: Writer[] = [];
  for (let count = 0; count < CLASSES; count++) {
    const { path, cards } = await addClass(teacher, pupilNames(CLASS_SIZE));
    const test = {
      source,
      kinds: ['write'],
      count: QUESTIONS,
      language: 'uz',
      minutes: 10,
      closesAt: timeIn(HOUR_MS),
    };
    const { id } = (await teacher.post<{ id: number }>(`${path}/tests`, test)).body;
    for (const card of cards)
      writers.push({
        cookie: (await guest.post('session/card', card)).cookie,
        path: `${path}/tests/${id}`,
        stored: [],
      });
  }
  return writers;
}
