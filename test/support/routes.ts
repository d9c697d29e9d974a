import openapi from '../../api/openapi.json';
import { ADMIN_SIGN_IN, type Api, type Member, PASSWORD } from './accounts';
import type { TestApp } from './app';
import { OWN_LIST, runEvent } from './progress';
import { playRun, rankRun } from './runs';
import { questionOf, SVG } from './study';

export type Route = ReturnType<typeof routesOf>[number];

export function routesOf(document: { paths: object }) {
  return Object.entries(document.paths).flatMap(([address, methods]) =>
    Object.entries(methods as typeof openapi.paths).map(([method, operation]) => {
      const path = address.replace('/module_c/api', '');
      const parameters = operation['parameters'] as { name: string; in: string }[];
      const access = operation['x-access'] as string | undefined;
      return { name: `${method} ${path}`, method, path, access, parameters };
    }),
  );
}

export const ROUTES = routesOf(openapi);

interface Scene {
  app: TestApp;
  admin: Api;
  /** Whose things the request is about. */
  player: Member;
}

let count = 0;
const unique = (start: string) => `${start}${++count}`;
const RUN = { playerName: 'ace', mode: 'classic', level: 1, rulesVersion: 1 };

const newWord = () => ({
  word: unique('word'),
  level: 1,
  points: 5,
  meaning: 'a',
  translations: { uz: 'b' },
});
const newList = () => ({ name: unique('Unit '), words: [{ word: 'cat' }] });
const idOf = async (request) => ({ id: (await request.expect(201)).body.id });
const storedWord = ({ admin }: Scene) => idOf(admin.post('/admin/words').send(newWord()));
const storedList = ({ admin }: Scene) => idOf(admin.post('/admin/class-lists').send(newList()));
const storedRow = async ({ app }: Scene) => ({ id: (await rankRun(app)).id });
const nothing = () => ({});
const page = () => ({ limit: 2 });

async function ownList({ player }: Scene) {
  await player.api.put(`${player.own}/lists/${OWN_LIST.id}`).send(OWN_LIST);
  return { id: OWN_LIST.id };
}

const COURSE = { courseId: 'driving' };
const OWN = '/admin/courses/{courseId}';
const MANAGED = '/admin/courses/driving';
const PUBLISHED = 'sample-umumiy-1';
const names = [{ lang: 'en', title: 'Birds' }];
const newCourse = () => ({ courseId: unique('course-'), names, exam: { minutes: 5 } });
const newQuestion = () => ({ ...COURSE, ...questionOf(unique('q'), { ticket: 1 }) });
const newEntry = () => ({ ...COURSE, kind: 'fine', id: unique('fine'), units: 2, wordings: names });
const receipt = () => ({ ...COURSE, receipt: unique('receipt-of-a-sample-') });
const report = () => ({ ...receipt(), question: PUBLISHED, note: 'Unclear', shown: 'What?' });
const inCourse = () => ({ ...COURSE, limit: 2 });
const serialOf = async (request) => ({
  ...COURSE,
  serial: (await request.expect(201)).body.serial,
});
const storedQuestion = ({ admin }: Scene) =>
  serialOf(admin.post(`${MANAGED}/questions`).send(newQuestion()));
const storedEntry = ({ admin }: Scene) =>
  serialOf(admin.post(`${MANAGED}/handbook`).send(newEntry()));
const upload = ({ admin }: Scene) =>
  admin.post(`${MANAGED}/pictures?name=${unique('p')}`).send(SVG);

async function storedCourse({ admin }: Scene) {
  const course = newCourse();
  await admin.post('/admin/courses').send(course).expect(201);
  return course;
}

async function editedQuestion(scene: Scene) {
  const stored = await storedQuestion(scene);
  await scene.admin.put(`${MANAGED}/questions/${stored.serial}`).send(newQuestion()).expect(200);
  return { ...stored, version: 1 };
}

async function storedReport({ app, admin }: Scene) {
  await app.api.post('/courses/driving/reports').send(report()).expect(204);
  const [{ serial }] = (await admin.get(`${MANAGED}/reports`)).body.items;
  return { ...COURSE, serial, resolved: true };
}

const SAMPLES: Record<string, (scene: Scene) => object | Promise<object>> = {
  'get /health': nothing,
  'get /words': async ({ app }) => ({
    level: 1,
    deck: (await app.api.post('/runs').send(RUN)).body.deck,
  }),
  'get /offline-words': nothing,
  'get /class-lists': nothing,
  'get /class-lists/{id}': storedList,
  'post /runs': () => RUN,
  'get /rankings': () => ({ best: true }),
  'post /rankings': ({ app }) => playRun(app.api),
  'get /rankings/{id}/replay': storedRow,
  'get /crush/features': nothing,
  'get /crush/look-up': () => ({ word: 'masal' }),

  'post /accounts': () => ({ name: unique('pupil'), password: PASSWORD, remember: true }),
  'post /session': ({ player }) => ({ name: player.name, password: PASSWORD, remember: false }),
  'get /session': nothing,
  'delete /session': nothing,
  'delete /accounts/{accountId}': () => ({ password: PASSWORD }),
  'delete /accounts/{accountId}/sessions': nothing,
  'put /accounts/{accountId}/password': () => ({
    password: PASSWORD,
    newPassword: 'battery staple',
  }),
  'get /accounts/{accountId}/events': nothing,
  'post /accounts/{accountId}/events': () => ({ events: [runEvent()] }),
  'get /accounts/{accountId}/lists': nothing,
  'get /accounts/{accountId}/lists/{id}': ownList,
  'put /accounts/{accountId}/lists/{id}': () => OWN_LIST,
  'delete /accounts/{accountId}/lists/{id}': ownList,

  'post /admin/session': () => ADMIN_SIGN_IN,
  'get /admin/session': nothing,
  'delete /admin/session': nothing,
  'get /admin/journal': page,
  'get /admin/players': page,
  'get /admin/players/{accountId}': nothing,
  'get /admin/players/{accountId}/sign-ins': page,
  'get /admin/players/{accountId}/progress': nothing,
  'put /admin/players/{accountId}/blocked': () => ({ blocked: true }),
  'post /admin/players/{accountId}/password': nothing,
  'delete /admin/players/{accountId}': nothing,
  'get /admin/words': page,
  'get /admin/words/missed': page,
  'post /admin/words': newWord,
  'put /admin/words/{id}': async (scene) => ({ ...(await storedWord(scene)), ...newWord() }),
  'delete /admin/words/{id}': storedWord,
  'post /admin/words/import': () => ({ words: [unique('word')] }),
  'post /admin/words/export': () => ({ format: 'json' }),
  'post /admin/class-lists': newList,
  'put /admin/class-lists/{id}': async (scene) => ({ ...(await storedList(scene)), ...newList() }),
  'delete /admin/class-lists/{id}': storedList,
  'get /admin/rankings': () => ({ order: 'best' }),
  'get /admin/rankings/{id}/replay': storedRow,
  'patch /admin/rankings': async (scene) => ({ ids: [(await storedRow(scene)).id], hidden: true }),
  'post /admin/rankings/export': nothing,

  'get /courses': nothing,
  'get /courses/{courseId}': storedCourse,
  'get /pictures/{digest}': async (scene) => ({ digest: (await upload(scene)).body.digest }),
  'post /courses/{courseId}/answers': () => ({ ...receipt(), right: [PUBLISHED], wrong: [] }),
  'post /courses/{courseId}/reports': report,
  'get /admin/courses': nothing,
  'post /admin/courses': newCourse,
  [`put ${OWN}`]: async (scene) => ({ ...(await storedCourse(scene)), topics: [], isOpen: false }),
  [`delete ${OWN}`]: storedCourse,
  [`get ${OWN}/questions`]: inCourse,
  [`post ${OWN}/questions`]: newQuestion,
  [`patch ${OWN}/questions`]: async (scene) => ({
    ...COURSE,
    status: 'review',
    serials: [(await storedQuestion(scene)).serial],
  }),
  [`get ${OWN}/questions/{serial}`]: storedQuestion,
  [`put ${OWN}/questions/{serial}`]: async (scene) => ({
    ...(await storedQuestion(scene)),
    ...newQuestion(),
  }),
  [`get ${OWN}/questions/{serial}/versions`]: storedQuestion,
  [`post ${OWN}/questions/{serial}/restore`]: editedQuestion,
  [`post ${OWN}/questions/import`]: () => ({ ...COURSE, questions: [newQuestion()] }),
  [`post ${OWN}/questions/export`]: () => COURSE,
  [`get ${OWN}/handbook`]: () => COURSE,
  [`post ${OWN}/handbook`]: newEntry,
  [`put ${OWN}/handbook/{serial}`]: async (scene) => ({
    ...(await storedEntry(scene)),
    ...newEntry(),
  }),
  [`delete ${OWN}/handbook/{serial}`]: storedEntry,
  [`post ${OWN}/handbook/import`]: () => ({ ...COURSE, entries: [newEntry()] }),
  [`post ${OWN}/handbook/export`]: () => COURSE,
  [`get ${OWN}/pictures`]: inCourse,
  [`post ${OWN}/pictures`]: () => ({ ...COURSE, name: unique('p'), wholeBody: SVG }),
  [`delete ${OWN}/pictures/{serial}`]: (scene) => serialOf(upload(scene)),
  [`get ${OWN}/error-rates`]: inCourse,
  [`get ${OWN}/reports`]: inCourse,
  [`patch ${OWN}/reports/{serial}`]: storedReport,
};

/** The fields of a request that the route would take. */
export async function sampleOf(route: Route, scene: Scene): Promise<Record<string, unknown>> {
  const sample = SAMPLES[route.name];
  if (!sample) throw new Error(`Give "${route.name}" a sample in test/support/routes.ts.`);
  const owner = route.path.includes('{accountId}') && { accountId: scene.player.id };
  return { ...owner, ...(await sample(scene)) };
}

export function isInAddress({ method, parameters }: Route, field: string) {
  return method === 'get' || parameters.some(({ name }) => name === field);
}

/** Puts each field where the document says that it goes. */
export function send(api: Api, route: Route, fields: Record<string, unknown>, rawQuery = '') {
  const address = route.path.replace(/{(\w+)}/g, (_, name) =>
    encodeURIComponent(String(fields[name])),
  );
  const inQuery = Object.entries(fields).filter(
    ([name]) => isInAddress(route, name) && !route.path.includes(`{${name}}`),
  );
  const request = api[route.method](`${address}?${rawQuery}`).query(Object.fromEntries(inQuery));
  const body = typeof fields.wholeBody === 'string' ? fields.wholeBody : JSON.stringify(fields);
  return route.method === 'get' ? request : request.type('json').send(body);
}
