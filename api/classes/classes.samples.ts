import { enrol } from '../../test/support/accounts';
import {
  enrolTeacher,
  FRIDAY,
  inMinutes,
  listOf,
  newClass,
  startAttempt,
  type TestClass,
  UNIT_WORDS,
} from '../../test/support/classes';
import {
  type ModuleSamples,
  nothing,
  type Samples,
  type Scene,
  unique,
} from '../../test/support/samples';

const classes = new WeakMap<Scene, Promise<TestClass>>();

/** Gives the scene's class, in which the scene's player is a pupil. */
export function classOf(scene: Scene) {
  const make = async () => {
    const made = await newClass(scene.app);
    await made.admit(scene.player);
    return made;
  };
  if (!classes.has(scene)) classes.set(scene, make());
  return classes.get(scene);
}

/** Makes a sample of a route under `classes/:classId`. */
const inClass =
  (fieldsOf: (own: TestClass, scene: Scene) => object | Promise<object> = nothing) =>
  async (scene: Scene) => {
    const own = await classOf(scene);
    return { classId: own.id, ...(await fieldsOf(own, scene)) };
  };

const pupil = async (own: TestClass) => ({ pupilId: (await own.addPupils(unique('Ali ')))[0].id });
const list = async (own: TestClass) => ({
  listId: Number((await own.addList()).replace('class-', '')),
});
const assignment = async (own: TestClass) => ({
  assignmentId: (await own.assign({ source: await own.addList() })).id,
});
const classTest = async (own: TestClass) => ({
  testId: (await own.addTest({ source: await own.addList() })).id,
});
const content = async (own: TestClass) => ({
  source: await own.addList(),
  kinds: ['write'],
  count: 3,
  language: 'uz',
  seed: 1,
});
const times = ({ app }: Scene) => ({
  minutes: 5,
  opensAt: inMinutes(app, 0),
  closesAt: inMinutes(app, 30),
});

async function attempt(own: TestClass, { player }: Scene) {
  const { testId } = await classTest(own);
  const started = await startAttempt(player, `${own.path}/tests/${testId}`);
  for (const clue of Object.values(UNIT_WORDS)) await started.answer(clue, 'guess').expect(200);
  return { testId, attemptId: started.id };
}

const CLASS = '/classes/{classId}';
const TEST = `${CLASS}/tests/{testId}`;

const TEACHER_ROUTES: Samples = {
  'get /classes': nothing,
  'post /classes': () => ({ name: '7A', timeZone: 'Asia/Tashkent' }),
};

const PUPIL_ROUTES: Samples = {
  [`get ${TEST}/attempt`]: inClass(classTest),
  [`post ${TEST}/attempt`]: inClass(classTest),
  [`put ${TEST}/attempts/{attemptId}/answers`]: inClass(async (own, scene) => ({
    ...(await attempt(own, scene)),
    position: 0,
    text: 'apple',
    order: 99,
  })),
  [`post ${TEST}/attempts/{attemptId}/hand-in`]: inClass(attempt),
};

/** These change a teacher's own list, so nobody else may, whatever their part in the class. */
export const OWN_LIST_ROUTES = [`put ${CLASS}/lists/{listId}`, `delete ${CLASS}/lists/{listId}`];

const CLASS_TEACHER_ROUTES: Samples = {
  [`get ${CLASS}`]: inClass(),
  [`put ${CLASS}`]: inClass(() => ({ name: '7B', timeZone: 'UTC' })),
  [`delete ${CLASS}`]: inClass(),
  [`put ${CLASS}/archived`]: inClass(() => ({ isArchived: true })),
  [`post ${CLASS}/code`]: inClass(),
  [`post ${CLASS}/teachers`]: inClass(async (_own, { app }) => ({
    name: (await enrolTeacher(app)).name,
  })),
  [`delete ${CLASS}/teachers/{teacherId}`]: inClass(async ({ teacher, path }, { app }) => {
    const { id, name } = await enrolTeacher(app);
    await teacher.api.post(`${path}/teachers`).send({ name }).expect(204);
    return { teacherId: id };
  }),
  [`post ${CLASS}/pupils`]: inClass(() => ({ names: [unique('Ali ')] })),
  [`post ${CLASS}/cards`]: inClass(async (own) => ({ pupilIds: [(await pupil(own)).pupilId] })),
  [`get ${CLASS}/pupils/{pupilId}`]: inClass(pupil),
  [`put ${CLASS}/pupils/{pupilId}`]: inClass(async (own) => ({
    ...(await pupil(own)),
    name: 'Vali',
  })),
  [`delete ${CLASS}/pupils/{pupilId}`]: inClass(pupil),
  [`post ${CLASS}/pupils/{pupilId}/approval`]: inClass(async ({ code }, { app }) => {
    const { id, api, own } = await enrol(app);
    await api.post(`${own}/classes`).send({ code, name: 'Guli' }).expect(204);
    return { pupilId: id };
  }),
  [`post ${CLASS}/pupils/{pupilId}/move`]: inClass(async (own, { app }) => ({
    ...(await pupil(own)),
    toClassId: (await newClass(app, own.teacher)).id,
  })),
  [`get ${CLASS}/lists`]: inClass(),
  [`post ${CLASS}/lists`]: inClass(() => listOf(unique('Unit '))),
  [`put ${CLASS}/lists/{listId}`]: inClass(async (own) => ({
    ...(await list(own)),
    ...listOf(unique('Unit ')),
  })),
  [`put ${CLASS}/lists/{listId}/shown`]: inClass(async (own) => ({
    ...(await list(own)),
    isShown: false,
  })),
  [`delete ${CLASS}/lists/{listId}`]: inClass(list),
  [`get ${CLASS}/assignments`]: inClass(),
  [`post ${CLASS}/assignments`]: inClass(async (own, { player }) => ({
    source: await own.addList(),
    goal: 'recall',
    amount: 50,
    targets: ['apple'],
    dueDay: FRIDAY,
    pupilIds: [player.id],
  })),
  [`put ${CLASS}/assignments/{assignmentId}`]: inClass(async (own, { player }) => ({
    ...(await assignment(own)),
    dueDay: FRIDAY,
    amount: 50,
    pupilIds: [player.id],
  })),
  [`delete ${CLASS}/assignments/{assignmentId}`]: inClass(assignment),
  [`get ${CLASS}/tests`]: inClass(),
  [`post ${CLASS}/tests/preview`]: inClass(content),
  [`post ${CLASS}/tests`]: inClass(async (own, scene) => ({
    ...(await content(own)),
    ...times(scene),
  })),
  [`get ${TEST}`]: inClass(classTest),
  [`put ${TEST}`]: inClass(async (own, scene) => ({ ...(await classTest(own)), ...times(scene) })),
  [`delete ${TEST}`]: inClass(classTest),
  [`post ${TEST}/release`]: inClass(classTest),
  [`post ${TEST}/allowances`]: inClass(async (own, { player }) => ({
    ...(await classTest(own)),
    pupilId: player.id,
    extraMinutes: 5,
  })),
  [`get ${TEST}/attempts/{attemptId}`]: inClass(attempt),
  [`put ${TEST}/attempts/{attemptId}/acceptance`]: inClass(async (own, scene) => ({
    ...(await attempt(own, scene)),
    index: 0,
    text: 'guess',
    isForAll: true,
    isAccepted: true,
  })),
  [`get ${CLASS}/report`]: inClass(() => ({ page: 0 })),
  [`get ${CLASS}/report/words`]: inClass(async (own) => ({
    kind: 'assignment',
    id: (await assignment(own)).assignmentId,
  })),
  [`post ${CLASS}/report/workbook`]: inClass(() => ({ rows: [['Name', 5]] })),
};

const asTeacher = async (scene: Scene) => ({ Cookie: (await classOf(scene)).teacher.cookie });
const STRANGERS = {
  'signed out': '401 signed_out',
  blocked: '403 blocked',
  'another player': '404 not_found',
};

export const samples: ModuleSamples = {
  guards: {
    teacher: {
      routes: Object.keys(TEACHER_ROUTES),
      headers: asTeacher,
      refusal: () => ({
        ...STRANGERS,
        'another player': '403 not_teacher',
        player: '403 not_teacher',
      }),
    },
    'class-teacher': {
      routes: Object.keys(CLASS_TEACHER_ROUTES),
      headers: asTeacher,
      refusal: (route) => ({
        ...STRANGERS,
        player: '403 not_teacher',
        admin: [...OWN_LIST_ROUTES, `post ${CLASS}/lists`].includes(route)
          ? '403 no_account'
          : undefined,
      }),
    },
    'class-pupil': {
      routes: Object.keys(PUPIL_ROUTES),
      headers: ({ player }) => ({ Cookie: player.cookie }),
      refusal: () => ({ ...STRANGERS, admin: '403 not_pupil' }),
    },
  },
  routes: {
    ...TEACHER_ROUTES,
    ...CLASS_TEACHER_ROUTES,
    ...PUPIL_ROUTES,
    'get /accounts/{accountId}/classes': inClass(assignment),
    'get /accounts/{accountId}/classes/status': nothing,
    'post /accounts/{accountId}/classes': async ({ app }) => ({
      code: (await newClass(app)).code,
      name: 'Guli',
    }),
  },
  async fillTables(scene) {
    const own = await classOf(scene);
    await pupil(own);
    await assignment(own);
    await attempt(own, scene);
  },
};
