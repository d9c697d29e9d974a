import { type ModuleSamples, nothing, type Scene, unique } from '../../test/support/samples';
import { questionOf, SVG } from '../../test/support/study';

// These are valid requests to Study's routes, for the test suites that check every route.

const COURSE = { courseId: 'driving' };
const COURSE_ROUTE = '/admin/courses/{courseId}';
const DRIVING_PATH = '/admin/courses/driving';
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
  serialOf(admin.post(`${DRIVING_PATH}/questions`).send(newQuestion()));
const storedEntry = ({ admin }: Scene) =>
  serialOf(admin.post(`${DRIVING_PATH}/handbook`).send(newEntry()));
const upload = ({ admin }: Scene) =>
  admin.post(`${DRIVING_PATH}/pictures?name=${unique('p')}`).send(SVG);

async function storedCourse({ admin }: Scene) {
  const course = newCourse();
  await admin.post('/admin/courses').send(course).expect(201);
  return course;
}

async function editedQuestion(scene: Scene) {
  const stored = await storedQuestion(scene);
  await scene.admin
    .put(`${DRIVING_PATH}/questions/${stored.serial}`)
    .send(newQuestion())
    .expect(200);
  return { ...stored, version: 1 };
}

async function storedReport({ app, admin }: Scene) {
  await app.api.post('/courses/driving/reports').send(report()).expect(204);
  const [{ serial }] = (await admin.get(`${DRIVING_PATH}/reports`)).body.items;
  return { ...COURSE, serial, resolved: true };
}

export const samples: ModuleSamples = {
  publicRoutes: [
    'get /courses',
    'get /courses/{courseId}',
    'get /courses/{courseId}/outline',
    'get /courses/{courseId}/parts/{digest}',
    'get /pictures/{digest}',
    'post /courses/{courseId}/answers',
    'post /courses/{courseId}/reports',
  ],
  routes: {
    'get /courses': nothing,
    'get /courses/{courseId}': storedCourse,
    'get /courses/{courseId}/outline': storedCourse,
    'get /courses/{courseId}/parts/{digest}': async ({ app }) => ({
      ...COURSE,
      digest: (await app.api.get('/courses/driving/outline')).body.parts[0].digest,
    }),
    'get /pictures/{digest}': async (scene) => ({ digest: (await upload(scene)).body.digest }),
    'post /courses/{courseId}/answers': () => ({ ...receipt(), right: [PUBLISHED], wrong: [] }),
    'post /courses/{courseId}/reports': report,
    'get /admin/courses': nothing,
    'post /admin/courses': newCourse,
    [`put ${COURSE_ROUTE}`]: async (scene) => ({
      ...(await storedCourse(scene)),
      topics: [],
      isOpen: false,
    }),
    [`delete ${COURSE_ROUTE}`]: storedCourse,
    [`get ${COURSE_ROUTE}/questions`]: inCourse,
    [`post ${COURSE_ROUTE}/questions`]: newQuestion,
    [`patch ${COURSE_ROUTE}/questions`]: async (scene) => ({
      ...COURSE,
      status: 'review',
      serials: [(await storedQuestion(scene)).serial],
    }),
    [`get ${COURSE_ROUTE}/questions/{serial}`]: storedQuestion,
    [`put ${COURSE_ROUTE}/questions/{serial}`]: async (scene) => ({
      ...(await storedQuestion(scene)),
      ...newQuestion(),
    }),
    [`get ${COURSE_ROUTE}/questions/{serial}/versions`]: storedQuestion,
    [`post ${COURSE_ROUTE}/questions/{serial}/restore`]: editedQuestion,
    [`post ${COURSE_ROUTE}/questions/import`]: () => ({ ...COURSE, questions: [newQuestion()] }),
    [`post ${COURSE_ROUTE}/questions/export`]: () => COURSE,
    [`get ${COURSE_ROUTE}/handbook`]: () => COURSE,
    [`post ${COURSE_ROUTE}/handbook`]: newEntry,
    [`put ${COURSE_ROUTE}/handbook/{serial}`]: async (scene) => ({
      ...(await storedEntry(scene)),
      ...newEntry(),
    }),
    [`delete ${COURSE_ROUTE}/handbook/{serial}`]: storedEntry,
    [`post ${COURSE_ROUTE}/handbook/import`]: () => ({ ...COURSE, entries: [newEntry()] }),
    [`post ${COURSE_ROUTE}/handbook/export`]: () => COURSE,
    [`get ${COURSE_ROUTE}/pictures`]: inCourse,
    [`post ${COURSE_ROUTE}/pictures`]: () => ({ ...COURSE, name: unique('p'), wholeBody: SVG }),
    [`delete ${COURSE_ROUTE}/pictures/{serial}`]: (scene) => serialOf(upload(scene)),
    [`get ${COURSE_ROUTE}/error-rates`]: inCourse,
    [`get ${COURSE_ROUTE}/reports`]: inCourse,
    [`patch ${COURSE_ROUTE}/reports/{serial}`]: storedReport,
  },
};
