import { type ModuleSamples, nothing, type Scene, unique } from '../../test/support/samples';
import { questionOf, SVG } from '../../test/support/study';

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

export const samples: ModuleSamples = {
  publicRoutes: [
    'get /courses',
    'get /courses/{courseId}',
    'get /pictures/{digest}',
    'post /courses/{courseId}/answers',
    'post /courses/{courseId}/reports',
  ],
  routes: {
    'get /courses': nothing,
    'get /courses/{courseId}': storedCourse,
    'get /pictures/{digest}': async (scene) => ({ digest: (await upload(scene)).body.digest }),
    'post /courses/{courseId}/answers': () => ({ ...receipt(), right: [PUBLISHED], wrong: [] }),
    'post /courses/{courseId}/reports': report,
    'get /admin/courses': nothing,
    'post /admin/courses': newCourse,
    [`put ${OWN}`]: async (scene) => ({
      ...(await storedCourse(scene)),
      topics: [],
      isOpen: false,
    }),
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
  },
};
