import { randomUUID } from 'node:crypto';
import { ADMIN, allPages, type Api, asAdmin } from '../support/accounts';
import { useApp } from '../support/app';
import { questionOf } from '../support/study';

const app = useApp(ADMIN);
const DRIVING_PATH = '/admin/courses/driving';
let admin: Api;
beforeEach(async () => (admin = await asAdmin(app)));

const settingsOf = async (id = 'driving') =>
  (await admin.get('/admin/courses')).body.find((one) => one.id === id);

describe('feedback', () => {
  const add = async (id: string, status = 'published') =>
    (
      await admin
        .post(`${DRIVING_PATH}/questions`)
        .send({ ...questionOf(id), status })
        .expect(201)
    ).body;
  const answers = (right: string[], wrong: string[], receipt = randomUUID(), course = 'driving') =>
    app.api.post(`/courses/${course}/answers`).send({ receipt, right, wrong }).expect(204);
  const rates = async (course = 'driving') =>
    (await allPages(admin, `/admin/courses/${course}/error-rates`, { limit: 1 })).map(
      ({ question, wrong, answers: all }) => `${question} ${wrong}/${all}`,
    );

  test('answers count once, the hardest come first, and a new right answer resets the counts', async () => {
    const hard = await add('hard');
    await add('slip');
    await add('unseen', 'draft');
    const receipt = randomUUID();
    await Promise.all(
      [1, 2, 3].map(() =>
        answers(['hard', 'hard'], ['hard', 'hard', 'slip', 'unseen', 'none'], receipt),
      ),
    );
    await answers([], ['hard']);
    expect(await rates()).toEqual(['hard 3/5', 'slip 1/1']);
    const at = `${DRIVING_PATH}/questions/${hard.serial}`;
    const edit = (changes) =>
      admin
        .put(at)
        .send({ wordings: [{ ...hard.wordings[0], ...changes }] })
        .expect(200);
    expect((await edit({ text: 'Reworded' })).body).toMatchObject({ answers: 5, wrong: 3 });
    expect((await edit({ correct: 2 })).body).toMatchObject({ answers: 0, wrong: 0 });
  });

  test('an answer counts against the version that was shown', async () => {
    const { serial, wordings } = await add('mended');
    const edit = async (changes) =>
      (
        await admin
          .put(`${DRIVING_PATH}/questions/${serial}`)
          .send({ wordings: [{ ...wordings[0], ...changes }] })
          .expect(200)
      ).body;
    await edit({ correct: 2 });
    await edit({ correct: 2, text: 'Reworded' });
    for (const version of [1, 2, 3, 99]) {
      const tally = {
        receipt: randomUUID(),
        right: [],
        wrong: ['mended'],
        versions: { mended: version },
      };
      await app.api.post('/courses/driving/answers').send(tally).expect(204);
    }
    expect(await rates()).toContain('mended 2/2');
  });

  test('a report arrives although its question is unpublished and its course closed', async () => {
    const own = '/admin/courses/shut';
    const course = { courseId: 'shut', names: [{ title: 'Shut' }], isOpen: false };
    await admin.post('/admin/courses').send(course).expect(201);
    await admin
      .post(`${own}/questions`)
      .send({ ...questionOf('gone'), status: 'archived' })
      .expect(201);
    const report = { receipt: randomUUID(), question: 'gone', note: 'Sent late' };
    await app.api.post('/courses/shut/reports').send(report).expect(204);
    expect(await allPages(admin, `${own}/reports`)).toMatchObject([{ note: 'Sent late' }]);
  });

  test('a class that answers the same questions at once loses no count', async () => {
    await Promise.all(
      Array.from({ length: 30 }, (_, pupil) =>
        answers(
          ['word:actor'],
          ['word:add', ...(pupil % 2 ? ['word:actor'] : [])],
          randomUUID(),
          'english',
        ),
      ),
    );
    expect(await rates('english')).toEqual(['word:add 30/30', 'word:actor 15/45']);
  });

  test('a report is kept once and with no name, and is resolved and reopened', async () => {
    const { serial: questionSerial } = await add('odd');
    const report = { receipt: randomUUID(), question: 'odd', note: '<b>Two</b> are right' };
    for (let times = 0; times < 2; times++) {
      await app.api.post('/courses/driving/reports').send(report).expect(204);
    }
    await app.api
      .post('/courses/driving/reports')
      .send({ ...report, question: 'none' })
      .expect(404);
    const listed = (resolved: boolean) => allPages(admin, `${DRIVING_PATH}/reports`, { resolved });
    const [{ serial, ...open }, ...others] = await listed(false);
    expect([open, others]).toEqual([
      {
        question: 'odd',
        questionSerial,
        text: 'What of odd?',
        note: report.note,
        shown: '',
        resolved: false,
        at: expect.any(String),
      },
      [],
    ]);
    await admin.patch(`${DRIVING_PATH}/reports/${serial}`).send({ resolved: true }).expect(204);
    expect([
      await listed(false),
      (await listed(true)).length,
      (await settingsOf()).counts.reports,
    ]).toEqual([[], 1, 0]);
    await admin.patch(`${DRIVING_PATH}/reports/${serial}`).send({ resolved: false }).expect(204);
    expect((await settingsOf()).counts.reports).toBe(1);
  });
});
