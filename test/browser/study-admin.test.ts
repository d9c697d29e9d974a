import { readFileSync } from 'node:fs';
import { answerDialog, signInAsAdmin } from '../support/account-pages';
import { ADMIN, asAdmin } from '../support/accounts';
import { useApp } from '../support/app';
import { eventually } from '../support/eventually';
import { tempFile } from '../support/files';
import { questionOf, SVG } from '../support/study';
import { makeCourse, openEditor, openPage } from '../support/study-editor';
import { choose, shows } from '../support/study-pages';

const app = useApp(ADMIN);

test('a course is made, and a question with a picture is written, edited, restored and exported', async () => {
  const teacher = await openEditor(app, '');
  const { page } = teacher;
  const dialog = page.getByRole('dialog');
  await teacher.button('Add a course').click();
  await dialog.getByLabel('Title').fill('Birds');
  await dialog.getByLabel('Code').fill('birds');
  await answerDialog(teacher, 'Save');

  await teacher.button('Add a question').click();
  await dialog.getByLabel('Question', { exact: true }).fill('Which bird?');
  await dialog.getByLabel('Option 1', { exact: true }).fill('Owl');
  await teacher.button('Save').click();
  await shows(teacher, 'Mark the right option.');
  await dialog.getByLabel('Option 1 is right').check();
  await teacher.button('Save').click();
  await shows(teacher, 'This cannot be saved: it has fewer than 2 options.');
  await dialog.getByLabel('Option 3', { exact: true }).fill('Hen');
  await dialog.getByLabel('Option 3 is right').check();
  await dialog.getByLabel('Upload').setInputFiles(tempFile('x.png', 'not a picture'));
  await shows(teacher, 'it is not a PNG');
  await dialog.getByLabel('Upload').setInputFiles(tempFile('Hen.svg', SVG));
  await dialog.getByRole('img', { name: 'hen' }).waitFor();
  await dialog.getByText('Published').click();
  await answerDialog(teacher, 'Save');

  await page.getByRole('status').getByText('Which bird?').waitFor();
  await teacher.button('Edit: Which bird?').click();
  await dialog.getByLabel('Ticket').fill('7');
  await dialog.getByLabel('Question', { exact: true }).fill('Which fish?');
  await answerDialog(teacher, 'Save');
  await teacher.button('Edit: Which fish?').click();
  await teacher.button('Restore: 1').click();
  await page.getByRole('row', { name: 'Ticket 7' }).waitFor();
  await answerDialog(teacher, 'Restore');
  await page.locator('.option-fields').waitFor({ state: 'detached' });
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    teacher.button('Export as CSV').click(),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toContain(
    ',,,Which bird?,Owl,Hen,,,,2,,,,hen,published,en',
  );

  const learner = await openPage(app, 'study/birds/test/ticket');
  await choose(learner, 'Hen');
  await shows(learner, 'Right.');
  await learner.page.locator('.picture img').evaluate((image: HTMLImageElement) => image.decode());
});

test('a corrected answer holds in every language, and one Escape does not lose the typing', async () => {
  const teacher = await openEditor(app, 'driving');
  const { page } = teacher;
  await page
    .getByRole('button', { name: /^Edit: / })
    .first()
    .click();
  const other = page.locator('.option-fields :not(:checked)[type=radio]').first();
  const correct = Number(/\d/.exec(await other.getAttribute('aria-label'))[0]);
  await other.click();
  await page.getByLabel('Explanation').fill('Mended.');
  await page.keyboard.press('Escape');
  await shows(teacher, 'Press Esc again');
  await answerDialog(teacher, 'Save');
  const [{ wordings }] = (await app.api.get('/courses/driving')).body.questions;
  expect(wordings).toMatchObject([{ correct, explanation: 'Mended.' }, { correct }, { correct }]);
});

test('an option is removed from every language, and the form survives a reload and a conflict', async () => {
  const wordings = [
    { lang: 'en', text: 'Red?', options: ['Go', 'Stop', 'Wait'], correct: 2 },
    { lang: 'ru', text: 'Красный?', options: ['Ехать', 'Стоять', 'Ждать'], correct: 2 },
  ];
  const { admin, own, stored } = await makeCourse(app, 'lights', [
    { wordings, status: 'published' },
  ]);
  const teacher = await openEditor(app, 'lights');
  const { page } = teacher;
  await teacher.button('Edit: Red?').click();
  await page.getByLabel('Option 3', { exact: true }).fill('');
  await teacher.button('Save').click();
  await shows(teacher, '(Option 3, English)');
  await page.getByLabel('Option 3', { exact: true }).fill('Wait');
  await teacher.button('Remove option 1').dblclick();
  await page.getByLabel('Option 1', { exact: true }).fill('Stop here');
  await admin
    .patch(`${own}/questions`)
    .send({ serials: [(await stored())[0].serial], status: 'archived' })
    .expect(200);

  await page.reload();
  await teacher.button('Save').click();
  await shows(teacher, 'Is the answer the same in every language?');
  await answerDialog(teacher, 'Yes, save it');
  await teacher.button('Go on with my text').click();
  await teacher.button('Save').click();
  await answerDialog(teacher, 'Yes, save it');
  await page.locator('.option-fields').waitFor({ state: 'detached' });
  expect(await stored()).toMatchObject([
    {
      status: 'archived',
      wordings: [
        { options: ['Stop here', 'Wait'], correct: 1 },
        { options: ['Стоять', 'Ждать'], correct: 1 },
      ],
    },
  ]);
});

test('the draft of a question that was deleted meanwhile opens after a reload, and is saved as a new one', async () => {
  const { admin, own, stored } = await makeCourse(app, 'gone', []);
  const { body } = await admin
    .post(`${own}/questions/import`)
    .send([questionOf('1')])
    .expect(200);
  const teacher = await openEditor(app, 'gone');
  const { page } = teacher;
  await teacher.button('Edit: What of 1?').click();
  await page.getByLabel('Explanation').fill('Typed with care.');
  await admin.post(`/admin/imports/${body.importId}/undo`).expect(200);
  await page.reload();
  await teacher.button('Save').click();
  await teacher.button('Go on with my text').click();
  await answerDialog(teacher, 'Save');
  expect(await stored()).toMatchObject([{ wordings: [{ explanation: 'Typed with care.' }] }]);
});

test("the exam format, the base amount, a fine and the sample flag reach the learner's pages", async () => {
  const teacher = await openEditor(app, 'driving/settings');
  const { page } = teacher;
  await page.getByLabel('Minutes').fill('7');
  await page.getByLabel('Base amount').fill('1 000 000');
  await page.getByLabel('Say on every page').uncheck();
  await page.getByLabel('Title').fill('Road rules');
  // Neither a visit to another tab nor a reload loses the unsaved changes.
  await teacher.link('Pictures').click();
  await teacher.link('Settings').click();
  await page.reload();
  await shows(teacher, 'Not saved yet.');
  await teacher.button('Save').click();
  await shows(teacher, 'is saved.');
  await teacher.link('Handbook').click();
  await page.getByText('Fines', { exact: true }).click();
  await teacher.button('Add').click();
  await page.getByLabel('Title').fill('Singing at the wheel');
  await page.getByLabel('In base amounts').fill('0,25');
  await page.reload();
  await answerDialog(teacher, 'Save');
  await page.getByText('Sections', { exact: true }).click();
  await teacher.button('Add').click();
  await page.getByLabel('Insert a picture').setInputFiles(tempFile('Barn owl.svg', SVG));
  await eventually(async () =>
    expect(await page.getByLabel('Text').inputValue()).toBe('![](<barn owl>)'),
  );

  const learner = await openPage(app, 'study/driving/fines');
  expect(await learner.page.getByRole('row', { name: 'Singing' }).innerText()).toMatch(
    /0\.25\s+250,000/,
  );
  expect(await learner.page.getByText('model-written').count()).toBe(0);
  await learner.page.goto(`${app.url}study/driving/exam`);
  expect(await learner.figure('Minutes')).toBe('7');
  expect(await learner.page.locator('.course-title h1').innerText()).toBe('Road rules');
});

test('saving settings shows a refusal where it is seen, and keeps the topics that were imported meanwhile', async () => {
  const admin = await asAdmin(app);
  const importInto = (topic: string) =>
    admin
      .post('/admin/courses/busy/questions/import')
      .send([questionOf(topic, { topic })])
      .expect(200);
  await admin
    .post('/admin/courses')
    .send({ courseId: 'busy', names: [{ title: 'Busy' }] })
    .expect(201);
  for (const topic of ['kept', 'removed']) await importInto(topic);
  const teacher = await openEditor(app, 'busy/settings');
  const { page } = teacher;
  await page.setViewportSize({ width: 1280, height: 480 });
  await page.getByRole('button', { name: /: removed$/ }).click();
  await page.getByLabel('Minutes').fill('0');
  await page.keyboard.press('Enter');
  const refusal = await page.getByRole('alert').boundingBox();
  expect(refusal.y).toBeGreaterThan(0);
  expect(refusal.y).toBeLessThan(480);
  expect(refusal.y + refusal.height).toBeLessThan((await teacher.button('Save').boundingBox()).y);

  await importInto('imported');
  await page.getByLabel('Minutes').fill('9');
  await teacher.button('Save').click();
  await shows(teacher, 'is saved.');
  const { body: courses } = await admin.get('/admin/courses');
  expect(courses.find(({ id }) => id === 'busy')).toMatchObject({
    exam: { minutes: 9 },
    topics: [{ id: 'kept' }, { id: 'imported' }],
  });
});

test('markup in a course, a question, a section or a report stays text, and no picture is fetched from elsewhere', async () => {
  const admin = await asAdmin(app);
  const text = '<s>x</s><img src=x>{{count}}';
  const own = '/admin/courses/odd';
  await admin
    .post('/admin/courses')
    .send({ courseId: 'odd', names: [{ title: text }] })
    .expect(201);
  const wordings = [{ text, options: [text, 'b'], correct: 1, explanation: text }];
  const question = {
    id: 'q',
    topic: text,
    rule: 's',
    image: 'http://127.0.0.1:1/a.png',
    wordings,
    status: 'published',
  };
  await admin.post(`${own}/questions`).send(question).expect(201);
  const markdown = `${text} **bold** [link](javascript:1) ![far](http://127.0.0.1:1/b.png)\n\n<script>1</script>`;
  await admin
    .post(`${own}/handbook`)
    .send({ id: 's', wordings: [{ title: text, text: markdown }] })
    .expect(201);

  const requested = [];
  const player = await openPage(app, 'study/odd/test/ticket');
  const { page } = player;
  page.on('request', (request) => requested.push(new URL(request.url()).origin));
  const isText = async (within: string) => {
    await page.locator(within).getByText(text).first().waitFor();
    expect(await page.locator('main :is(s, img, script, [href^=javascript])').count()).toBe(0);
  };
  await choose(player, text);
  await shows(player, 'The picture is missing.');
  await page.getByRole('button', { name: 'In the handbook' }).click();
  await isText('dialog .prose');
  expect(await page.locator('dialog strong').innerText()).toBe('bold');
  await answerDialog(player, 'Close');
  await player.button('Report').click();
  await page.getByLabel('What is wrong with it?').fill(text);
  await answerDialog(player, 'Send');

  await page.goto(`${app.url}admin/study/odd/reports`);
  await signInAsAdmin(player);
  await isText('td.name');
  await player.button(`Resolve: ${text}`).click();
  await shows(player, 'There are no reports here.');
  await player.link('Questions').click();
  await isText('table');
  expect(new Set(requested)).toEqual(new Set([app.origin]));
});
