import { signInAsAdmin } from './account-pages';
import { asAdmin } from './accounts';
import type { TestApp } from './app';
import { Player } from './browser';
import { activate } from './study-pages';

export const openPage = (app: TestApp, address: string) =>
  Player.open(app.url + address, { realTime: true, settings: { quality: 'lightest' } });

export async function openEditor(app: TestApp, address: string) {
  const teacher = await openPage(app, `admin/study/${address}`);
  await signInAsAdmin(teacher);
  return teacher;
}

/** Waits for a dialog's button, which is disabled for a moment after it appears, and presses it. */
export async function pressEnterOn(teacher: Player, name: string) {
  await teacher.page.getByRole('dialog').getByRole('button', { name, disabled: false }).waitFor();
  await activate(teacher, 'button', name);
}

export async function makeCourse(app: TestApp, courseId: string, questions: object[]) {
  const admin = await asAdmin(app);
  const own = `/admin/courses/${courseId}`;
  await admin
    .post('/admin/courses')
    .send({ courseId, names: [{ title: courseId }] })
    .expect(201);
  for (const question of questions) await admin.post(`${own}/questions`).send(question).expect(201);
  const stored = async () => (await admin.get(`${own}/questions`)).body.items;
  return { admin, own, stored };
}
