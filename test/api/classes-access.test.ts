// This walk calls every route as each kind of visitor that classes bring. access.test.ts has the others.

import { Account } from '../../api/accounts/account.entity';
import { SignIn } from '../../api/accounts/sign-in.entity';
import { JournalEntry } from '../../api/admin/journal-entry.entity';
import { Session } from '../../api/auth/session.entity';
import { SharedWordList } from '../../api/class-lists/shared-word-list.entity';
import { classOf, OWN_LIST_ROUTES } from '../../api/classes/classes.samples';
import { SchoolClass } from '../../api/classes/tables/school-class.entity';
import { type Api, enrol } from '../support/accounts';
import { useApp } from '../support/app';
import { enrolTeacher, newClass, type TestClass } from '../support/classes';
import { readAllRows } from '../support/database';
import { smallBank } from '../support/files';
import { ALL_ROUTES_SETTINGS, newScene } from '../support/modules';
import type { Route } from '../support/openapi';
import { permittedClient, ROUTES, sampleOf, send } from '../support/routes';
import type { Scene } from '../support/samples';

const app = useApp({ ...smallBank(), ...ALL_ROUTES_SETTINGS });

// Every table is read before and after the refusals, so the tables are kept short.
afterEach(async () => {
  await app.waitForListeners();
  for (const entity of [SchoolClass, SharedWordList, Account, Session, SignIn, JournalEntry])
    await app.db.manager.deleteAll(entity);
});

const TEACHERS = [
  'teacher',
  'co-teacher',
  'other teacher',
  'other co-teacher',
  'removed co-teacher',
];
const INSIDERS = ['teacher', 'co-teacher', 'pupil'];

/** Gives the people around the scene's class. Its pupil is not the scene's player, whose things are asked for. */
async function visitorsOf(scene: Scene) {
  const own = await classOf(scene);
  const other = await newClass(app);
  const coTeacherOf = async ({ teacher, path }: TestClass) => {
    const added = await enrolTeacher(app);
    await teacher.api.post(`${path}/teachers`).send({ name: added.name }).expect(204);
    return added;
  };
  const visitors = {
    'other teacher': other.teacher,
    'other co-teacher': await coTeacherOf(other),
    'other pupil': await other.admit(await enrol(app)),
    'removed co-teacher': await coTeacherOf(own),
    'removed pupil': await own.admit(await enrol(app)),
    'teacher without the role': await coTeacherOf(own),
    applicant: await enrol(app),
    pupil: await own.admit(await enrol(app)),
    'co-teacher': await coTeacherOf(own),
    teacher: own.teacher,
  };
  await own.teacher.api
    .delete(`${own.path}/teachers/${visitors['removed co-teacher'].id}`)
    .expect(204);
  await own.teacher.api.delete(`${own.path}/pupils/${visitors['removed pupil'].id}`).expect(204);
  await scene.admin
    .delete(`/admin/teachers/${visitors['teacher without the role'].id}`)
    .expect(204);
  await visitors.applicant.api
    .post(`${visitors.applicant.own}/classes`)
    .send({ code: own.code, name: 'Waiting' })
    .expect(204);
  return visitors;
}

function refusalOf({ access, name }: Route, visitor: string) {
  if (access === 'admin') return '401 signed_out';
  if (access === 'owner') return '403 other_account';
  if (access === 'teacher') return TEACHERS.includes(visitor) ? undefined : '403 not_teacher';
  if (!INSIDERS.includes(visitor)) return '404 not_found';
  if (access === 'class-pupil') {
    if (visitor !== 'pupil') return '403 not_pupil';
    // The attempt is a classmate's.
    return name.includes('{attemptId}') ? '404 not_found' : undefined;
  }
  if (visitor === 'pupil') return '403 not_teacher';
  // The list, and the class to move to, are the first teacher's alone.
  return visitor === 'co-teacher' && (OWN_LIST_ROUTES.includes(name) || name.endsWith('/move'))
    ? '404 not_found'
    : undefined;
}

async function answerTo(api: Api, route: Route, fields: Record<string, unknown>) {
  const { status, body } = await send(api, route, fields);
  return status < 300 ? undefined : `${status} ${body.code}`;
}

const CLOSED_ROUTES = ROUTES.filter(({ access }) => /^(admin|owner|teacher|class-)/.test(access));

test.each(CLOSED_ROUTES)(
  '$name lets in only its own people, and changes nothing for the others',
  async (route) => {
    const scene = await newScene(app);
    const visitors = Object.entries(await visitorsOf(scene));
    const fields = await sampleOf(route, scene);
    const before = await readAllRows(app.db);
    for (const [name, { api }] of visitors.filter(([one]) => refusalOf(route, one))) {
      expect([name, await answerTo(api, route, fields)]).toEqual([name, refusalOf(route, name)]);
    }
    expect(await readAllRows(app.db)).toEqual(before);
    // access.test.ts has let the first teacher in.
    for (const [name, { api }] of visitors.filter(
      ([one]) => one !== 'teacher' && !refusalOf(route, one),
    )) {
      expect([name, await answerTo(api, route, fields)]).toEqual([name, undefined]);
    }
  },
);

const IDS = [
  'pupilId',
  'pupilIds',
  'teacherId',
  'listId',
  'assignmentId',
  'testId',
  'attemptId',
  'toClassId',
  'source',
  'id',
];
const CLASS_ROUTES = ROUTES.filter(({ path }) => path.includes('{classId}'));

test.each(CLASS_ROUTES)(
  "$name finds nothing of another class's under one's own class",
  async (route) => {
    const scene = await newScene(app);
    const own = await sampleOf(route, scene);
    const foreign = await sampleOf(route, await newScene(app));
    const api = await permittedClient(route, scene);
    const ids = IDS.filter((id) => id in own);
    const before = await readAllRows(app.db);
    const mixes = ids.map((id) => ({ ...own, [id]: foreign[id] }));
    for (const fields of [
      foreign,
      ...mixes,
      ...(ids.length > 1 ? [{ ...foreign, classId: own.classId }] : []),
    ]) {
      expect([fields, await answerTo(api, route, fields)]).toEqual([fields, '404 not_found']);
    }
    expect(await readAllRows(app.db)).toEqual(before);
  },
);

const JOURNALLED = CLASS_ROUTES.filter(
  ({ method, access, path }) =>
    method !== 'get' && access === 'class-teacher' && !/preview|workbook/.test(path),
);

test.each(JOURNALLED)('the journal names the teacher who did $name', async (route) => {
  const scene = await newScene(app);
  const fields = await sampleOf(route, scene);
  const { teacher } = await classOf(scene);
  await app.db.manager.deleteAll(JournalEntry);
  expect(await answerTo(teacher.api, route, fields)).toBeUndefined();
  expect(await app.db.manager.find(JournalEntry)).toMatchObject([{ actor: teacher.name }]);
});
