import { Account } from '../../api/accounts/account.entity';
import { type Api, cookieOf, enrol, type TestPlayer, withCookie } from './accounts';
import type { TestApp } from './app';
import { unique } from './samples';

export const UNIT_WORDS = {
  apple: 'olma',
  bread: 'non',
  water: 'suv',
  house: 'uy',
  book: 'kitob',
  river: 'daryo',
};
/** The tests' clock starts on Wednesday, 4 March, at 17:00 in Tashkent. */
export const FRIDAY = '2026-03-06';

export type TestClass = Awaited<ReturnType<typeof newClass>>;

export async function enrolTeacher(app: TestApp, role: 'teacher' | 'admin' = 'teacher') {
  const teacher = await enrol(app);
  await app.db.manager.update(Account, teacher.id, { role });
  return teacher;
}

export function listOf(name: string, pairs: Record<string, string> = UNIT_WORDS) {
  return {
    name,
    words: Object.entries(pairs).map(([word, uz]) => ({ word, translations: { uz } })),
  };
}

/** Makes a class in Tashkent. In the result, `path` is the class's path in the API. */
export async function newClass(app: TestApp, given?: TestPlayer, name = unique('7-')) {
  const teacher = given ?? (await enrolTeacher(app));
  const { api } = teacher;
  const { id, code } = (
    await api.post('/classes').send({ name, timeZone: 'Asia/Tashkent' }).expect(201)
  ).body;
  const path = `/classes/${id}`;
  const create = async (what: string, body: object) => {
    const answer = await api.post(`${path}/${what}`).send(body).expect(201);
    await app.waitForListeners();
    return answer.body;
  };
  return {
    id,
    code,
    name,
    path,
    teacher,
    /** Adds pupils, and signs each in with their card. */
    async addPupils(...names: string[]) {
      const cards: { id: string; name: string; passphrase: string }[] = await create('pupils', {
        names,
      });
      return Promise.all(
        cards.map(async (card) => {
          const cookie = cookieOf(
            await app.api
              .post('/session/card')
              .send({ ...card, remember: true })
              .expect(201),
          );
          return { ...card, cookie, own: `/accounts/${card.id}`, api: withCookie(app, cookie) };
        }),
      );
    },
    /** Lets in a player who has an account. */
    async admit(player: TestPlayer, realName = unique('Pupil ')) {
      await player.api.post(`${player.own}/classes`).send({ code, name: realName }).expect(204);
      await api.post(`${path}/pupils/${player.id}/approval`).expect(204);
      return player;
    },
    /** Adds a list of the teacher's, and gives its source. */
    async addList(pairs = UNIT_WORDS as Record<string, string>, listName = unique('Unit ')) {
      return `class-${(await create('lists', listOf(listName, pairs))).id}`;
    },
    assign: (fields: object) =>
      create('assignments', { goal: 'recall', amount: 100, dueDay: FRIDAY, ...fields }),
    addTest: (fields: object) =>
      create('tests', {
        kinds: ['write'],
        count: 6,
        language: 'uz',
        minutes: 10,
        closesAt: inMinutes(app, 60),
        ...fields,
      }),
    report: async () => (await api.get(`${path}/report`).expect(200)).body,
  };
}

export function inMinutes({ clock }: TestApp, minutes: number) {
  return new Date(clock.now().getTime() + minutes * 60_000).toISOString();
}

/** Starts a pupil's attempt, or goes on with it. */
export async function startAttempt({ api }: { api: Api }, testPath: string) {
  const { attempt } = (await api.post(`${testPath}/attempt`).expect(200)).body;
  const path = `${testPath}/attempts/${attempt.id}`;
  let order = 0;
  return {
    ...attempt,
    path,
    /** Answers the question that has this clue. */
    answer(clue: string, text: string, fields = {}) {
      const position = attempt.questions.findIndex((question) => question.text === clue);
      return api.put(`${path}/answers`).send({ position, text, order: ++order, ...fields });
    },
    handIn: () => api.post(`${path}/hand-in`).expect(204),
  };
}
