import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ADMIN } from '../support/accounts';
import { useApp } from '../support/app';
import { readAllRows } from '../support/database';
import { fixture, GOLDEN, tempFile, tempFolder } from '../support/files';
import { useNewCourse } from '../support/new-course';
import { command } from '../support/process';
import { questionOf, TRANSLATED, worded } from '../support/study';

const app = useApp(ADMIN);
const course = useNewCourse(app);
const { add, published, listed, upload } = course;

describe('an import over stored questions', () => {
  const UNRELATED =
    'id,text,a,b,correct\n1,Which bird hunts at night?,Owl,Hen,1\n9,Which swims?,Duck,Crow,1';
  const contentOf = async () =>
    (await course.admin.post(`${course.path}/questions/export`).expect(200)).text;
  const undo = (importId: number, query = '') =>
    course.admin.post(`/admin/imports/${importId}/undo?${query}`);

  test('is refused whole if a pair is unrelated, until the caller says what to do', async () => {
    await add('1', { status: 'published' });
    const before = await readAllRows(app.db);
    const { previewToken } = (await upload(UNRELATED, 'dryRun=true').expect(200)).body;
    for (const query of ['', `preview=${previewToken}`]) {
      expect((await upload(UNRELATED, query).expect(409)).body).toMatchObject({
        code: 'unrelated_questions',
        message: expect.stringMatching(
          /"What of 1\?".*"Which bird hunts.*asNew=true.*replace=true/,
        ),
      });
    }
    await upload(UNRELATED, 'asNew=true&replace=true').expect(400);
    expect(await readAllRows(app.db)).toEqual(before);
  });

  test('shows the pairs, takes nothing from an unrelated question, and is undone as a whole', async () => {
    await add('1', { image: 'old.png', status: 'published' });
    const before = await contentOf();
    const csv = UNRELATED.replace('correct', 'correct,topic').replace(/1$/gm, '1,Birds');
    const { body: preview } = await upload(csv, 'dryRun=true').expect(200);
    expect(preview).toMatchObject({
      changes: [{ key: '1', before: { image: 'old.png' }, after: { topic: 'Birds' } }],
      doubts: [{ kind: 'unrelated', about: ['1'] }],
    });
    const { importId } = (
      await upload(csv, `replace=true&preview=${preview.previewToken}`).expect(200)
    ).body;
    expect(await contentOf()).toContain(
      '\n1,,Birds,Which bird hunts at night?,Owl,Hen,,,,1,,,,,draft\r',
    );
    await undo(importId).expect(200);
    expect(await contentOf()).toBe(before);
    const { topics } = (await course.admin.get('/admin/courses')).body.find(
      (one) => one.id === course.id,
    );
    expect(topics).toMatchObject([{ id: 'svetofor' }]);
  });

  test('is refused if a question was edited after the preview, and its undo keeps a later edit', async () => {
    const { serial } = await add('1');
    const edit = (text: string) =>
      course.admin.put(`${course.path}/questions/${serial}`).send(worded(text)).expect(200);
    const { previewToken } = (await upload(UNRELATED, 'dryRun=true')).body;
    await edit('Unseen');
    expect((await upload(UNRELATED, `preview=${previewToken}`).expect(409)).body.code).toBe(
      'preview_outdated',
    );
    const { importId } = (await upload(UNRELATED, 'replace=true').expect(200)).body;
    await edit('Later');
    await undo(importId).expect(409);
    await undo(importId, 'edited=keep').expect(200);
    expect(await listed()).toMatchObject([worded('Later')]);
  });

  test('as new questions changes none of them, and adds nothing the second time', async () => {
    const stored = await add('1');
    expect((await upload(UNRELATED, 'asNew=true')).body).toMatchObject({
      added: 2,
      updated: 0,
      doubts: [],
    });
    expect((await upload(UNRELATED, 'asNew=true')).body).toMatchObject({ added: 0, unchanged: 2 });
    expect(await listed()).toMatchObject([stored, { id: '1~2' }, { id: '9' }]);
  });

  test('with no language leaves the other languages, and holds back what would make them wrong', async () => {
    for (const code of ['1', '2', '3', '4']) await add(code, { wordings: TRANSLATED });
    const csv = [
      'id,text,a,b,c,correct',
      '1,Что означает красный сигнал?,Ехать,Стоять,Ждать,2',
      '2,What does red mean?,Go,Stop,Wait,3',
      '3,What does red mean?,Stop,Wait,,1',
      '4,Which bird hunts at night?,Owl,Hen,,1',
    ].join('\n');
    const { heldBack } = (await upload(csv, 'dryRun=true').expect(200)).body;
    expect(heldBack.map(({ key }) => key)).toEqual(['2', '3', '4']);
    const { skipped } = (await upload(csv, 'replace=true').expect(200)).body;
    expect(skipped).toMatchObject([3, 4, 5].map((row) => ({ row, cause: 'otherLanguages' })));
    expect((await listed()).map(({ wordings }) => wordings)).toEqual([
      [TRANSLATED[0], { ...TRANSLATED[1], text: 'Что означает красный сигнал?' }],
      TRANSLATED,
      TRANSLATED,
      TRANSLATED,
    ]);
  });

  test("reads the first release's export, and an xlsx export keeps ids such as 3.20", async () => {
    const released = readFileSync(join(GOLDEN, 'courses-1.questions.csv'));
    await upload(released).expect(200);
    expect(await contentOf()).toBe(released.toString());
    const { body } = await course.admin
      .post(`${course.path}/questions/export?format=xlsx`)
      .responseType('blob')
      .expect(200);
    expect((await upload(body).expect(200)).body).toMatchObject({
      added: 0,
      updated: 0,
      unchanged: 22,
    });
    expect((await listed())[19].id).toBe('3.20');
  });
});

describe('an import', () => {
  const CSV =
    'id,topic,text,option1,option2,correct,image\n1,СИГНАЛЫ,A,x,y,1,https://example.test/a.png\n2,Other,B,x,y,2,\n3,,C,x,,1,';

  test('is previewed, with bad rows, new topics and missing pictures named, and changes nothing yet', async () => {
    const before = await readAllRows(app.db);
    expect((await upload(CSV, 'dryRun=true').expect(200)).body).toMatchObject({
      added: 2,
      newTopics: ['Other'],
      missingPictures: ['https://example.test/a.png'],
      skipped: [{ row: 4, reason: 'it has fewer than 2 options' }],
      preview: [{ topic: 'svetofor' }, { topic: 'Other' }],
    });
    expect(await readAllRows(app.db)).toEqual(before);
  });

  test('changes nothing the second time, even after publishing, and updates by id', async () => {
    await upload(CSV).expect(200);
    await course.admin
      .patch(`${course.path}/questions`)
      .send({ from: 'draft', status: 'published' });
    const before = await listed();
    expect((await upload(CSV)).body).toMatchObject({
      added: 0,
      updated: 0,
      unchanged: 2,
      newTopics: [],
    });
    expect(await listed()).toEqual(before);
    expect((await upload(CSV.replace(',B,', ',Better,'))).body).toMatchObject({
      updated: 1,
      unchanged: 1,
    });
    expect((await listed())[1]).toMatchObject({
      version: 3,
      status: 'published',
      wordings: [{ text: 'Better' }],
    });
  });

  test('warns of rows that it accepts but that may be mistakes', async () => {
    const wordings = ['en', 'uz'].map((lang) => ({ ...worded('Q').wordings[0], lang }));
    await add('both', { wordings });
    await add('plain', { wordings: [{ ...wordings[0], lang: '' }] });
    const csv = [
      'id,lang,text,a,b,correct,image',
      'z,,Zero,x,y,0,',
      ',ru,Stray,x,y,1,',
      'both,,Q,a,b,1,1/a.jpg',
      'plain,uz,Q,a,b,2,2/a.jpg',
      '1,uz,A,x,y,1,',
      '1,uz,B,x,y,1,',
      '1,ru,B,x,y,2,',
    ];
    expect((await upload(csv.join('\n')).expect(200)).body.doubts).toEqual([
      { kind: 'fromZero', about: ['2'] },
      { kind: 'noIds', about: ['Stray'] },
      { kind: 'unevenLanguages', about: ['1~2'] },
      { kind: 'answersDiffer', about: ['1'] },
      { kind: 'pictureClash', about: ['1/a.jpg', '2/a.jpg'] },
    ]);
    expect((await listed())[1].wordings).toMatchObject([{ lang: 'uz', correct: 2 }]);
  });

  test('does not mistake a picture named by ticket and number for a shipped sign', async () => {
    const csv = 'text,a,b,correct,image\nWho?,x,y,1,2.1.jpg';
    const { body } = await course.admin
      .post('/admin/courses/driving/questions/import?dryRun=true')
      .type('text/csv')
      .send(csv);
    expect(body.missingPictures).toEqual(['2.1.jpg']);
  });

  test('that fails half way changes nothing', async () => {
    const { serial } = await add('2');
    await app.db.query(
      "INSERT INTO question_version VALUES (?, 1, ?, '2026-01-01 00:00:00', '{}')",
      [serial, course.id],
    );
    const before = await readAllRows(app.db);
    await upload(CSV, 'replace=true').expect(500);
    expect(await readAllRows(app.db)).toEqual(before);
  });

  test('of a file that gives nothing is refused, and says when an encoding may help', async () => {
    expect((await upload('a,b\nc,d').expect(422)).body).toMatchObject({
      code: 'unreadable_file',
      message: expect.stringContaining('no heading'),
    });
    expect((await upload(Buffer.from([0xc4, 0xe0])).expect(422)).body.field).toBe('encoding');
  });

  test("of the driving course's export gives the same questions", async () => {
    const exportOf = async (id: string) =>
      (await course.admin.post(`/admin/courses/${id}/questions/export`).expect(200)).text;
    const csv = await exportOf('driving');
    await upload(csv).expect(200);
    expect(await exportOf(course.id)).toBe(csv);
    expect((await published()).questions).toEqual(
      (await app.api.get('/courses/driving')).body.questions,
    );
  });
});

describe('the command', () => {
  const run = (...args: string[]) => command(app.env, 'questions', ...args);

  test('imports, prints what it accepted as JSON, and exports', async () => {
    const { code, stdout, stderr } = await run(
      'import',
      fixture('questions/gap-and-bad-rows.csv'),
      '--course',
      course.id,
      '--json',
    );
    expect([code, JSON.parse(stdout)]).toMatchObject([
      0,
      {
        accepted: [
          { text: 'A red light means:', options: ['Go', 'Stop'], correct: 2 },
          { correct: 1 },
        ],
        skipped: [{ row: 4, reason: 'it has fewer than 2 options' }, { row: 5 }],
      },
    ]);
    expect(stderr).toMatch(/^Line 4 is skipped[^]*Database: [^]*Drafts: 2\./);
    const exported = join(tempFolder(), 'q.csv');
    await run('export', '--course', course.id, '--output', exported);
    expect((await run('import', exported, '--course', course.id)).stdout).toBe(
      '0 added, 0 updated, 2 unchanged, 0 skipped.\n',
    );
  });

  test('replaces an unrelated question only if told to, can be undone, and can add it as new', async () => {
    await add('1');
    const args = [
      'import',
      tempFile('q.csv', 'id,text,a,b,correct\n1,Who hoots?,Owl,Hen,1'),
      '--course',
      course.id,
    ];
    const choice = /"What of 1\?"[^]*"Who hoots\?"[^]*--as-new[^]*--replace/;
    expect(await run(...args)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(choice),
    });
    expect((await run(...args, '--dry-run')).stderr).toMatch(choice);
    expect(await listed()).toMatchObject([questionOf('1')]);
    expect((await run(...args, '--replace')).stderr).toMatch(
      /"What of 1\?"[^]*"Who hoots\?"[^]*questions undo/,
    );
    expect((await run('undo', '--course', course.id)).stdout).toBe('1 put back, 0 removed.\n');
    await run(...args, '--as-new');
    expect(await listed()).toMatchObject([questionOf('1'), { id: '1~2' }]);
  });

  test('a dry run writes nothing, names missing pictures, and needs no database', async () => {
    const args = ['import', fixture('questions/choises.json'), '--course', course.id, '--dry-run'];
    for (const { stdout, stderr } of [
      await run(...args),
      await command({ DATA_DIR: tempFolder() }, 'questions', ...args),
    ]) {
      expect(stdout).toBe(
        'Nothing was written. It would be: 2 added, 0 updated, 0 unchanged, 0 skipped.\n',
      );
      expect(stderr).toContain('The picture "2" is missing.');
      expect(stderr).not.toContain('Cannot');
    }
    expect(await listed()).toEqual([]);
  });

  test.each([
    [
      () => [fixture('questions/excel.csv'), '--course', 'boats'],
      /there is no course "boats". The database has english, driving/,
    ],
    [
      () => [tempFile('q.csv', readFileSync(fixture('windows-1251.csv'))), '--course', course.id],
      /--encoding windows-1251/,
    ],
    [
      () => [tempFile('q.csv', 'text,a,b,correct\nQ,x,y,9'), '--course', course.id],
      /no usable question \(line 2/,
    ],
    [() => [fixture('questions/excel.csv')], /--course/],
  ])('failure %# is one clear message', async (args, message) => {
    const { code, stdout, stderr } = await run('import', ...args());
    expect({ code, stdout, stderr }).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

test('an export that a spreadsheet has saved again keeps its signs, ids and options', async () => {
  const wordings = [{ lang: 'en', text: 'How wide is it?', options: ['2.50', '3'], correct: 1 }];
  await add('1.10', { sign: '3.20', wordings, keepOrder: true });
  const before = await listed();
  const { text } = await course.admin.post(`${course.path}/questions/export`).buffer(true);
  const { body } = await upload(text.replace(/(?<=\.\d)0/g, '')).expect(200);
  expect(body).toMatchObject({
    added: 0,
    unchanged: 1,
    doubts: [{ kind: 'keptZeros', about: ['1.10'] }],
  });
  expect(await listed()).toEqual(before);
  expect(before).toMatchObject([{ keepOrder: true }]);
});

test('a new question whose sign may have lost a zero is named by its row', async () => {
  await course.admin
    .post(`${course.path}/handbook/import`)
    .type('text/csv')
    .send('kind,id,title\nsign,3.2,Closed\nsign,3.20,No overtaking')
    .expect(200);
  const { body } = await upload(
    'text,a,b,correct,sign\nWhat is it?,x,y,1,3.2',
    'dryRun=true',
  ).expect(200);
  expect(body.doubts).toEqual([{ kind: 'shortSign', about: ['2'] }]);
});

test("the preview's choices reach the server's reader", async () => {
  const choices =
    'separator=semicolon&headingRow=1&columns=skip,text,option1,option2,correct&answers=text';
  const { body } = await upload('My test\n7;1 + 1?;2;3;2', choices).expect(200);
  expect(body.preview).toMatchObject([{ wordings: [{ text: '1 + 1?', correct: 1 }] }]);
  expect((await upload('x', 'columns=a b').expect(400)).body.field).toBe('columns');
});
