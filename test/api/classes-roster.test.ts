import { CARD_WORDS } from '../../api/accounts/cards/card-words';
import { newNickname } from '../../api/accounts/cards/nicknames';
import { WORDS_PER_PASSPHRASE } from '../../api/accounts/cards/passphrases';
import { SharedWordList } from '../../api/class-lists/shared-word-list.entity';
import { CLASS_ENTITIES } from '../../api/classes/tables/entities';
import { PupilSummary } from '../../api/classes/tables/pupil-summary.entity';
import { isRudeName } from '../../api/names/rude-name';
import { MINUTE_MS } from '../../engine/core/time';
import { ADMIN, asAdmin, enrol, PASSWORD } from '../support/accounts';
import { useApp } from '../support/app';
import {
  enrolTeacher,
  FRIDAY,
  listOf,
  newClass,
  startAttempt,
  UNIT_WORDS,
} from '../support/classes';
import { readAllRows } from '../support/database';
import { reviewEvent } from '../support/progress';
import { rankRun } from '../support/runs';

const app = useApp(ADMIN);
const signIn = (passphrase: string) => app.api.post('/session/card').send({ passphrase });

describe('cards', () => {
  test('a passphrase has at least 36 bits, even without its spaces', () => {
    expect(WORDS_PER_PASSPHRASE * Math.log2(new Set(CARD_WORDS).size)).toBeGreaterThanOrEqual(36);
    expect(
      CARD_WORDS.filter((word) =>
        CARD_WORDS.some((other) => other !== word && other.startsWith(word)),
      ),
    ).toEqual([]);
    expect([...CARD_WORDS, ...Array.from({ length: 500 }, newNickname)].filter(isRudeName)).toEqual(
      [],
    );
  });

  test('a card signs its pupil in under a nickname, in any case and spacing, and is stored nowhere', async () => {
    const [{ id, passphrase, api }] = await (await newClass(app)).addPupils('Gulnora Karimova');
    for (const typed of [
      passphrase.toUpperCase(),
      passphrase.replaceAll(' ', ''),
      ` ${passphrase.replaceAll(' ', ' - ')}\n`,
    ]) {
      expect((await signIn(typed).expect(201)).body).toMatchObject({
        id,
        hasOnlyCard: true,
        name: expect.stringMatching(/^\w+ \w+ \d{3}$/),
      });
    }
    const { name } = (await api.get('/session')).body;
    await app.api.post('/session').send({ name, password: '' }).expect(401);
    await rankRun({ ...app, api }, { playerName: name });
    const admin = await asAdmin(app);
    for (const path of ['/rankings', '/admin/players', '/admin/journal'])
      expect((await admin.get(path)).text).not.toContain('Gulnora');
    expect(String(await readAllRows(app.db))).not.toMatch(
      new RegExp(passphrase.replaceAll(' ', '.?')),
    );
  });

  test('a reissued card ends the old one and its sessions', async () => {
    const own = await newClass(app);
    const [ali, vali] = await own.addPupils('Ali', 'Vali');
    const [card] = (
      await own.teacher.api
        .post(`${own.path}/cards`)
        .send({ pupilIds: [ali.id] })
        .expect(201)
    ).body;
    await signIn(ali.passphrase).expect(401);
    await ali.api.get('/session').expect(401);
    await vali.api.get('/session').expect(200);
    expect((await signIn(card.passphrase).expect(201)).body.id).toBe(ali.id);
  });

  test('a teacher cannot issue a card for an account that her class does not keep', async () => {
    const [own, other] = await Promise.all([newClass(app), newClass(app)]);
    const [visitor] = await other.addPupils('Ali');
    for (const { id } of [await own.admit(visitor), await own.admit(await enrol(app))]) {
      expect(
        (
          await own.teacher.api
            .post(`${own.path}/cards`)
            .send({ pupilIds: [id] })
            .expect(409)
        ).body.code,
      ).toBe('own_account');
    }
  });

  test('wrong guesses are slowed, and a right card still gets in from that address', async () => {
    const [{ passphrase }] = await (await newClass(app)).addPupils('Ali');
    app.clock.advance(MINUTE_MS);
    const guesses = await Promise.all(
      Array.from({ length: 32 }, (_, count) => signIn(`guess ${count}`)),
    );
    expect(guesses.filter(({ status }) => status === 429)).toHaveLength(2);
    await signIn(passphrase).expect(201);
    app.clock.advance(MINUTE_MS);
    await signIn('guess').expect(401);
  });
});

describe('rosters', () => {
  test('two equal names are pointed out, and nobody is added; another class may have the name', async () => {
    const own = await newClass(app);
    await own.addPupils('Oʻktam Aliyev');
    for (const names of [
      ['Vali', " o'ktam  ALIYEV"],
      ['Guli', 'guli'],
    ]) {
      const { body } = await own.teacher.api.post(`${own.path}/pupils`).send({ names }).expect(409);
      expect(body).toMatchObject({
        code: 'name_twice',
        message: expect.stringMatching(/ALIYEV|guli/),
      });
    }
    expect((await own.teacher.api.get('/classes')).body).toMatchObject([{ pupilCount: 1 }]);
    await (await newClass(app, own.teacher)).addPupils('Oʻktam Aliyev');
  });

  test('a player joins with the code once the teacher approves, and may be in several classes', async () => {
    const [own, other] = await Promise.all([newClass(app), newClass(app)]);
    const player = await other.admit(await enrol(app));
    await own.assign({ source: await own.addList() });
    const join = (code: string) =>
      player.api.post(`${player.own}/classes`).send({ code, name: 'Guli' });
    const seen = async () =>
      (await player.api.get(`${player.own}/classes`)).body.find(({ id }) => id === own.id);
    await join('BBBBBBBB').expect(404);
    await join(own.code.toLowerCase().replace(/^.{4}/, '$& - ')).expect(204);
    expect(await seen()).toMatchObject({ isWaiting: true, assignments: [] });
    await own.teacher.api.post(`${own.path}/pupils/${player.id}/approval`).expect(204);
    expect(await seen()).toMatchObject({
      isWaiting: false,
      pupilName: 'Guli',
      assignments: [{ remaining: Object.keys(UNIT_WORDS) }],
    });
    await own.teacher.api.post(`${own.path}/code`).expect(204);
    await join(own.code).expect(404);
  });

  test('a moved pupil keeps their card, and the old class keeps their marks but sees no more', async () => {
    const old = await newClass(app);
    const next = await newClass(app, old.teacher);
    const [ali] = await old.addPupils('Ali');
    const test = await old.addTest({ source: await old.addList() });
    await (await startAttempt(ali, `${old.path}/tests/${test.id}`)).handIn();
    const { api } = old.teacher;
    await api.post(`${old.path}/pupils/${ali.id}/move`).send({ toClassId: next.id }).expect(204);
    expect((await ali.api.get(`${ali.own}/classes`)).body).toMatchObject([{ id: next.id }]);
    await ali.api.get(`${old.path}/tests/${test.id}/attempt`).expect(404);
    expect((await old.report()).pupils).toMatchObject([{ isFormer: true, cells: [{ mark: 2 }] }]);
    expect((await api.get(`${old.path}/pupils/${ali.id}`)).body).toMatchObject({
      days: [],
      learnt: null,
    });
    await api.delete(old.path).expect(204);
    await signIn(ali.passphrase).expect(201);
    await api
      .post(`${next.path}/cards`)
      .send({ pupilIds: [ali.id] })
      .expect(201);
  });

  test('an archived class keeps its report, is hidden from its pupils, and takes no work', async () => {
    const own = await newClass(app);
    const [ali] = await own.addPupils('Ali');
    const source = await own.addList();
    await own.assign({ source });
    await own.teacher.api.put(`${own.path}/archived`).send({ isArchived: true }).expect(204);
    await ali.api.get(`${ali.own}/classes`).expect(200, []);
    await ali.api.get('/class-lists').expect(200, []);
    expect((await own.report()).pupils).toHaveLength(1);
    await own.teacher.api
      .post(`${own.path}/assignments`)
      .send({ source, goal: 'finish', dueDay: FRIDAY })
      .expect(409);
  });

  test('an edit from an outdated form is refused, and the last teacher cannot leave', async () => {
    const {
      teacher: { api, id },
      path,
    } = await newClass(app);
    const { version } = (await api.get(path)).body;
    await api.put(path).send({ name: '8A', version }).expect(204);
    await api.put(path).send({ name: '9A', version }).expect(409);
    await api.delete(`${path}/teachers/${id}`).expect(409);
  });
});

describe('lists', () => {
  test("a teacher's list is seen only by the classes that are shown it, and the admin's by everybody", async () => {
    const own = await newClass(app);
    const second = await newClass(app, own.teacher);
    const other = await newClass(app);
    const [[ali], [vali]] = await Promise.all([own.addPupils('Ali'), second.addPupils('Vali')]);
    const admin = await asAdmin(app);
    const common = (await admin.post('/admin/class-lists').send(listOf('Unit 4')).expect(201)).body
      .id;
    const id = Number((await own.addList(UNIT_WORDS, 'Unit 4')).replace('class-', ''));
    await other.addList(UNIT_WORDS, 'Unit 4');
    const expectSees = async ({ api }, sees: boolean) => {
      expect((await api.get('/class-lists')).body.some((list) => list.id === id)).toBe(sees);
      await api.get(`/class-lists/${id}`).expect(sees ? 200 : 404);
      await api.get(`/class-lists/${common}`).expect(200);
    };
    for (const visitor of [app, vali, other.teacher]) await expectSees(visitor, false);
    await expectSees(ali, true);
    await own.teacher.api
      .put(`${second.path}/lists/${id}/shown`)
      .send({ isShown: true })
      .expect(204);
    await expectSees(vali, true);
    await own.teacher.api.put(`${own.path}/lists/${common}`).send(listOf('Mine')).expect(404);
    await admin.delete(`/admin/class-lists/${common}`).expect(204);
  });

  test("a deleted teacher's list passes to a co-teacher, and one that nobody else teaches goes", async () => {
    const own = await newClass(app);
    const heir = await enrolTeacher(app);
    await own.teacher.api.post(`${own.path}/teachers`).send({ name: heir.name }).expect(204);
    await own.addList(UNIT_WORDS, 'Kept');
    await (await newClass(app, own.teacher)).addList(UNIT_WORDS, 'Dropped');
    await own.teacher.api.delete(own.teacher.own).send({ password: PASSWORD }).expect(204);
    expect((await heir.api.get(`${own.path}/lists`)).body).toMatchObject([
      { name: 'Kept', isOwn: true },
    ]);
    expect(await app.db.manager.existsBy(SharedWordList, { name: 'Dropped' })).toBe(false);
  });
});

describe('deleting', () => {
  async function busyClass() {
    const own = await newClass(app);
    const [carded] = await own.addPupils('Zebiniso');
    const joined = await own.admit(await enrol(app), 'Xurshida');
    const source = await own.addList();
    await own.assign({ source, pupilIds: [carded.id, joined.id] });
    const test = await own.addTest({ source });
    for (const pupil of [carded, joined]) {
      await pupil.api
        .post(`${pupil.own}/events`)
        .send({ events: [reviewEvent('apple')] })
        .expect(200);
      await (
        await startAttempt(pupil, `${own.path}/tests/${test.id}`)
      )
        .answer('olma', 'secretword')
        .expect(200);
    }
    await own.report();
    return { own, carded, joined };
  }
  const countRows = () => Promise.all(CLASS_ENTITIES.map((entity) => app.db.manager.count(entity)));

  test.each(['pupils', 'class'])(
    'the %s leaves no row behind, but a player keeps their own account',
    async (what) => {
      const before = await countRows();
      const { own, carded, joined } = await busyClass();
      const paths =
        what === 'class'
          ? [own.path]
          : [carded, joined].map(({ id }) => `${own.path}/pupils/${id}`);
      for (const path of paths) await own.teacher.api.delete(path).expect(204);
      expect(String(await readAllRows(app.db))).not.toMatch(
        new RegExp(`${carded.id}|Zebiniso|Xurshida|secretword`),
      );
      expect(await app.db.manager.existsBy(PupilSummary, { accountId: joined.id })).toBe(false);
      if (what === 'class') expect(await countRows()).toEqual(before);
      await signIn(carded.passphrase).expect(401);
      expect((await joined.api.get(`${joined.own}/events`).expect(200)).body.events).toHaveLength(
        1,
      );
    },
  );

  test('a pupil who is in another class too is kept by that class', async () => {
    const [own, other] = await Promise.all([newClass(app), newClass(app)]);
    const ali = await other.admit((await own.addPupils('Ali'))[0]);
    await own.teacher.api.delete(own.path).expect(204);
    await other.teacher.api
      .post(`${other.path}/cards`)
      .send({ pupilIds: [ali.id] })
      .expect(201);
  });
});
