import { answerDialog } from '../support/account-pages';
import { ADMIN } from '../support/accounts';
import { useApp } from '../support/app';
import { fixture, tempFile } from '../support/files';
import { questionOf, SVG } from '../support/study';
import { makeCourse, openEditor, openPage, pressEnterOn } from '../support/study-editor';
import { activate, choose, optionsOf, shows, tabTo } from '../support/study-pages';

const app = useApp(ADMIN);

test("an Excel CSV goes through import and publishing to a learner's ticket, by the keyboard alone", async () => {
  const learner = await openPage(app, 'study/driving');
  await shows(learner, '0 of 4 finished');

  const teacher = await openPage(app, 'admin');
  const { page } = teacher;
  await tabTo(teacher, 'textbox', 'Login');
  await page.keyboard.type(ADMIN.ADMIN_LOGIN);
  await page.keyboard.press('Tab');
  await page.keyboard.type(`${ADMIN.ADMIN_PASSWORD}\n`);
  await teacher.link('Journal').waitFor();
  await activate(teacher, 'link', 'Study');
  await activate(teacher, 'link', /^Driving theory/);
  await activate(teacher, 'button', 'Import');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    activate(teacher, 'button', 'Choose a file'),
  ]);
  await chooser.setFiles(fixture('questions/excel.csv'));
  await shows(teacher, 'Nothing has changed yet. New: 2.');
  expect((await page.locator('.cell-table td.outcome').allInnerTexts()).slice(-2)).toEqual([
    '✓ Stop',
    '✓ Warning',
  ]);
  await tabTo(teacher, 'region', 'Preview');
  await page.keyboard.press('Tab');
  await pressEnterOn(teacher, 'Import');
  await shows(teacher, 'Draft (2)');

  await learner.page.reload();
  await shows(learner, '0 of 4 finished');
  await tabTo(teacher, 'radio', 'All');
  await page.keyboard.press('ArrowRight');
  await activate(teacher, 'button', 'Change status');
  await tabTo(teacher, 'radio', 'In review');
  await page.keyboard.press('ArrowRight');
  await pressEnterOn(teacher, 'Change (2)');
  await shows(teacher, 'Published (82)');

  await activate(learner, 'link', 'Course home');
  await activate(learner, 'link', 'Tickets 0 of 5 finished');
  await activate(learner, 'link', 'Ticket 5 2 questions');
  expect((await optionsOf(learner)).sort()).toEqual(['Go', 'Slow down; then go', 'Stop']);
  for (const option of ['Stop', 'Warning']) {
    await choose(learner, option);
    await learner.page.keyboard.press('Enter');
  }
  await shows(learner, '2 of 2 right');
});

test('unrelated questions are added as new, a search limits Change status, and pictures with the same name are both kept', async () => {
  const { admin, own, stored } = await makeCourse(app, 'mixed', [questionOf('1')]);
  const teacher = await openEditor(app, 'mixed');
  const { page } = teacher;
  await teacher.button('Import').click();
  await page
    .getByLabel('Choose a file')
    .setInputFiles(tempFile('q.csv', 'id,text,a,b,correct\n1,Who hoots?,Owl,Hen,1'));
  await page.locator('.changes').getByRole('cell', { name: 'Who hoots?' }).waitFor();
  expect(
    await page
      .getByRole('dialog')
      .getByRole('button', { name: 'Import', exact: true })
      .isDisabled(),
  ).toBe(true);
  await page.getByText('Add as new questions').click();
  await shows(teacher, 'New: 1. Changed: 0.');
  await answerDialog(teacher, 'Import');

  await page.getByRole('cell', { name: '1~2' }).waitFor();
  await page.getByRole('searchbox').fill('hoots');
  await teacher.button('Edit: What of 1?').waitFor({ state: 'detached' });
  await teacher.button('Change status').click();
  await page.getByRole('dialog').getByText('Archived').click();
  await answerDialog(teacher, 'Change (1)');
  expect(await stored()).toMatchObject([
    { id: '1', status: 'draft' },
    { id: '1~2', status: 'archived' },
  ]);

  await teacher.link('Pictures').click();
  await page
    .getByLabel('Upload')
    .setInputFiles([tempFile('1.png', SVG), tempFile('1.jpg', SVG.replace('4', '3'))]);
  await shows(teacher, 'these get names of their own: 1.jpg');
  await answerDialog(teacher, 'Import');
  expect((await admin.get(`${own}/pictures`)).body.items).toHaveLength(2);
  await page
    .getByLabel('Upload')
    .setInputFiles([tempFile('1.png', SVG), tempFile('1.jpg', SVG.replace('4', '3'))]);
  await shows(teacher, 'New: 0. Changed: 0. The same: 2.');
});

test('an unrelated question, a picture and what a handbook entry loses are each named before they are replaced', async () => {
  const { admin, own, stored } = await makeCourse(app, 'losses', [questionOf('1')]);
  const wordings = ['en', 'ru'].map((lang) => ({ lang, title: 'Speeding', text: 'Over 20.' }));
  const entry = { id: 'speed', kind: 'fine', units: 1, wordings };
  await admin.post(`${own}/handbook`).send(entry).expect(201);
  await admin.post(`${own}/pictures?name=owl`).send(SVG).expect(201);
  const teacher = await openEditor(app, 'losses');
  const { page } = teacher;
  const confirmation = page.getByRole('dialog', { name: 'Import, and lose these?' });
  const askToImport = async (named: string) => {
    await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
    await confirmation.getByText(named).waitFor();
  };
  const confirm = async () => {
    await answerDialog(teacher, 'Remove and import');
    await teacher.waitForDialogToClose();
  };

  await teacher.button('Import').click();
  await page
    .getByLabel('Choose a file')
    .setInputFiles(tempFile('q.csv', 'id,text,a,b,correct\n1,Who hoots?,Owl,Hen,1'));
  await page.getByText('Replace it').click();
  await askToImport('Replaced by others: 1');
  await confirm();
  expect(await stored()).toMatchObject([{ wordings: [{ text: 'Who hoots?' }] }]);

  await teacher.link('Pictures').click();
  await page.getByLabel('Upload').setInputFiles(tempFile('owl.svg', SVG.replace('4', '3')));
  await page.getByText('Replace the stored one').click();
  await shows(teacher, 'Changed: 1.');
  await askToImport('Replaced by others: owl');
  await confirm();

  await teacher.link('Handbook').click();
  await teacher.button('Import').click();
  await page.getByLabel('leave each entry with only what the file gives').check();
  await page
    .getByLabel('Choose a file')
    .setInputFiles(tempFile('h.csv', 'id,lang,title,units\nspeed,ru,Speeding,1'));
  await askToImport('speed (English, Text)');
  expect((await admin.get(`${own}/handbook`)).body).toMatchObject([entry]);
  await confirm();
  expect((await admin.get(`${own}/handbook`)).body[0].wordings).toEqual([
    { lang: 'ru', title: 'Speeding' },
  ]);
});

test('an import whose response is lost is recognised as stored, and a half-sent upload goes on with the rest', async () => {
  const { admin, own, stored } = await makeCourse(app, 'cut', []);
  const teacher = await openEditor(app, 'cut');
  const { page } = teacher;
  const dialog = page.getByRole('dialog');
  const importButton = dialog.getByRole('button', { name: 'Import', exact: true });
  await page.route(
    /questions\/import\?preview=/,
    (route) => route.fetch().then(() => route.abort()),
    { times: 1 },
  );
  await teacher.button('Import').click();
  await page
    .getByLabel('Choose a file')
    .setInputFiles(tempFile('q.csv', 'text,a,b,correct\nWho hoots?,Owl,Hen,1'));
  await importButton.click();
  await dialog.locator('form > .notice:not(.good, .caution)').waitFor();
  await importButton.click();
  await shows(teacher, 'the import went through');
  expect(await stored()).toHaveLength(1);
  await answerDialog(teacher, 'Cancel');

  await teacher.link('Pictures').click();
  await page.route(
    /pictures\?name=a\.svg.*preview=/,
    (route) => route.fetch().then(() => route.abort()),
    { times: 1 },
  );
  await page.route(/pictures\?name=b\.svg.*preview=/, (route) => route.abort(), { times: 1 });
  await page
    .getByLabel('Upload')
    .setInputFiles(['a', 'b', 'c'].map((name) => tempFile(`${name}.svg`, SVG)));
  await importButton.click();
  await shows(teacher, 'Uploaded: 1.');
  await shows(teacher, 'New: 2.');
  const refused = page.waitForEvent('requestfailed');
  await importButton.click();
  await refused;
  await answerDialog(teacher, 'Import');
  await shows(teacher, 'Uploaded: 3.');
  expect((await admin.get('/admin/imports?kind=pictures&scope=cut')).body).toMatchObject([
    { added: 3 },
  ]);
  expect((await admin.get(`${own}/pictures`)).body.items).toHaveLength(3);
});

test('a pasted test whose answer has two readings is imported once the teacher says which', async () => {
  const { stored } = await makeCourse(app, 'articles', []);
  const teacher = await openEditor(app, 'articles');
  const { page } = teacher;
  await teacher.button('Import').click();
  await page.getByLabel('Paste text').fill('I saw ___ dog.,an,a,the,a');
  await shows(teacher, 'Line 1: no heading says what the columns are');
  await page.getByLabel('Answers are').selectOption('text');
  await teacher.button('Use these columns').click();
  await shows(teacher, 'New: 1.');
  await answerDialog(teacher, 'Import');
  await teacher.button('Edit: I saw ___ dog.').click();
  await page.getByLabel('Do not shuffle').check();
  await answerDialog(teacher, 'Save');
  expect(await stored()).toMatchObject([{ keepOrder: true, wordings: [{ correct: 2 }] }]);
});
