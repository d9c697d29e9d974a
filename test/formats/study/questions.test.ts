import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import writeWorkbook from 'write-excel-file/node';
import { STATUSES } from '../../../engine/study';
import { FormatError } from '../../../formats/format-error';
import { patchQuestion } from '../../../formats/study/question';
import { readQuestions, writeQuestions } from '../../../formats/study/questions-file';
import { fixture } from '../../support/files';
import { questionOf } from '../../support/study';

const bytesOf = (content: unknown) =>
  Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
const read = (content: unknown) => readQuestions(bytesOf(content));
const questionsIn = async (content: unknown) =>
  (await read(content)).accepted.map((patch) => patchQuestion(patch.id, patch));
const rightAnswers = ({ accepted }) =>
  accepted.map(({ wordings: [{ options, correct }] }) => options[correct - 1]);

test.each([
  ['excel.csv', []],
  ['choises.json', []],
  ['gap-and-bad-rows.csv', [4, 5]],
])('%s gives Stop and Warning, and skips %j', async (name, rows) => {
  const file = await readQuestions(readFileSync(fixture(`questions/${name}`)));
  expect([rightAnswers(file), file.skipped.map(({ row }) => row)]).toEqual([
    ['Stop', 'Warning'],
    rows,
  ]);
  expect(new Set(file.accepted.map(({ id }) => id)).size).toBe(2);
});

describe('a table', () => {
  const HEADING = 'text,option1,option2,option3,correct';

  test('is read by its heading, in any order and letter case, and names the columns that it does not use', async () => {
    const text =
      'Correct\tAuthor\tOPTION 2\tTicket\tText\toption_1\tStatus\nb\tme\tNo\tБилет 3\tWhy?\tYes\tPublished';
    expect(await read(text)).toMatchObject({
      accepted: [
        {
          ticket: 3,
          status: 'published',
          wordings: [{ text: 'Why?', options: ['Yes', 'No'], correct: 2 }],
        },
      ],
      unused: ['Author'],
    });
  });

  test.each([
    ['2', 'two'],
    ['B', 'two'],
    ['c)', 'three'],
    ['3.0', 'three'],
    ['two', 'two'],
    ['б', 'two'],
  ])('the answer %s is "%s"', async (correct, option) => {
    expect(rightAnswers(await read(`${HEADING}\nWhich?,one,two,three,${correct}`))).toEqual([
      option,
    ]);
  });

  test.each([
    [',a,b,,1', 'it has no text'],
    ['Q,a,,,1', 'it has fewer than 2 options'],
    ['Q,a,b,,', 'it has no right answer'],
    ['Q,a,b,,1.5', 'its right answer, "1.5", is not 1 to 5 or A to E'],
    ['Q,0,1,,0', 'its right answer, "0", is not 1 to 5 or A to E'],
    ['Q,a,b,,"1,2"', 'its right answer, "1,2", is not 1 to 5 or A to E'],
    ['Q,a,,c,2', 'its right answer, option 2, is empty'],
    ['Q,a,b,,5', 'its right answer, option 5, is empty'],
    ['Q,a,a,c,1', 'its right answer stands twice among its options'],
    ['Q, or not,a,b,c,1', 'it has more cells than the heading'],
    ['Q, or not,a,b,1,', 'it has more cells than the heading'],
    [
      'Q,a,b,c,В',
      'its right answer is the Cyrillic "В", which may mean a Latin letter. Give its number',
    ],
    ['Q\u202e,a,b,,1', 'its text holds a control character'],
    [`${'q'.repeat(2001)},a,b,,1`, 'its text is longer than 2000 characters'],
    ['"Two\nlines",a,b,,1', 'it repeats line 2'],
  ])('the row %j is skipped with its true line', async (row, reason) => {
    const { accepted, skipped } = await read(
      `${HEADING}\n"Two\nlines",a,b,,1\n\n${row}\nLast,a,b,,2`,
    );
    expect([accepted.length, skipped]).toMatchObject([2, [{ row: 5, reason }]]);
  });

  test.each([
    ['status', 'live', 'its status, "live", is not one of draft, review, published, archived'],
    ['ticket', '1.5', 'its ticket, "1.5", is not a whole number from 1 to 9999'],
    ['lang', 'Klingon', 'its lang, "Klingon", is not a tag such as uz or ru'],
    ['id', 'word:cat', 'of the kind that the word bank has'],
  ])('a %s of %s is a fault', async (column, cell, reason) => {
    await expect(read(`${HEADING},${column}\nQ,a,b,c,1,${cell}`)).rejects.toThrow(reason);
  });

  test('Cyrillic letters count as their own alphabet has them', async () => {
    const rows = [
      'Вопрос;А;Б;Вариант В;Г;Д;Ответ',
      ...['4', 'В', 'д'].map((one) => `${one}?;a;b;c;d;e;${one}`),
    ];
    expect(rightAnswers(await read(rows.join('\n')))).toEqual(['d', 'c', 'e']);
  });

  test('quotes that begin a text are part of it, and a comma may end every row', async () => {
    const questions = await questionsIn(`${HEADING}\n"Stop" means?,a,b,,1,\nAnd "go"?,a,b,,1,`);
    expect(questions.map(({ wordings }) => wordings[0].text)).toEqual([
      '"Stop" means?',
      'And "go"?',
    ]);
  });

  test("a workbook's numbers are taken as it shows them, and a note beside the table does no harm", async () => {
    const cell = (value: number, format: string) => ({ value, format });
    const row = [
      'Q',
      cell(0.16, '0%'),
      cell(22 / 24, 'hh:mm'),
      cell(0.5, '# ?/?'),
      1,
      cell(3.2, '0.00'),
      'check!',
    ];
    const { accepted } = await readQuestions(
      await writeWorkbook([[...HEADING.split(','), 'sign'], row]).toBuffer(),
    );
    expect(accepted).toMatchObject([
      { sign: '3.20', wordings: [{ options: ['16%', '22:00', '1/2'] }] },
    ]);
  });

  test('a sixth option is a fault, and is not dropped', async () => {
    const text = 'text,a,b,c,d,e,f,correct\nQ,1,2,3,4,5,6,1';
    await expect(read(text)).rejects.toThrow('line 2: it has more than 5 options');
  });

  test.each([
    ['', 'it is empty'],
    [HEADING, 'it holds no question'],
    [
      'cat,dog\nhen,fox',
      'it has no heading that names the columns text, option1, option2, correct',
    ],
    ['text,option1,option2\nQ,a,b', 'its heading, on line 1, has no column called "correct"'],
    [`${HEADING},Question\nQ,a,b,c,1,R`, 'has two columns for "text"'],
    [`${HEADING}\n"Q,a,b,c,1`, 'line 2 has a quotation mark that does not close its cell'],
    ['[{"text": ', 'it is not valid JSON'],
    ['{"title": "x"}', 'it holds no list of questions'],
  ])('the file %j is refused', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  test('another encoding must be named, and a workbook is read like any table', async () => {
    const russian = Buffer.concat([
      bytesOf(`${HEADING}\n?,`),
      Buffer.from([0xc4, 0xe0]),
      bytesOf(',No,,1'),
    ]);
    await expect(readQuestions(russian)).rejects.toMatchObject({ fault: 'encoding' });
    expect(rightAnswers(await readQuestions(russian, 'windows-1251'))).toEqual(['Да']);
    const rows = [['Ticket 1'], HEADING.split(','), ['Limit?', 50, 70, null, 2]];
    expect(rightAnswers(await readQuestions(await writeWorkbook(rows).toBuffer()))).toEqual(['70']);
  });
});

describe('ids', () => {
  const idsIn = async (...rows: string[]) =>
    (await read(['id,lang,text,option1,option2,correct', ...rows].join('\n'))).accepted.map(
      ({ id, wordings }) => `${id}: ${wordings.map(({ text }) => text).join(' ')}`,
    );

  test('rows of one id are its languages, and a language that comes again is another question', async () => {
    const rows = ['1,uz,A,x,y,1', '1,uz,B,x,y,1', '1,RU,а,x,y,2', '1,ru,б,x,y,2', '1~2,,C,x,y,1'];
    expect(await idsIn(...rows)).toEqual(['1: A а', '1~3: B б', '1~2: C']);
  });

  test('mending a bad row moves no other id', async () => {
    expect(await idsIn('1,,A,x,y,9', '1,,B,x,y,1')).toEqual(['1~2: B']);
  });

  test('with none, a question is known by its text, options and picture', async () => {
    const ids = async (correct: number) =>
      (
        await read(
          `text,option1,option2,correct,image\nWho?,a,b,${correct},1.jpg\nWho?,a,b,1,2.jpg`,
        )
      ).accepted.map(({ id }) => id);
    expect(await ids(1)).toEqual(await ids(2));
    expect(new Set(await ids(1)).size).toBe(2);
  });
});

describe('JSON', () => {
  const wording = { lang: '', text: 'Red?', options: ['Go', 'Stop'], correct: 2 };
  const marked = (text: string, flag: string) => [
    { [text]: 'Go', [flag]: false },
    { [text]: 'Stop', [flag]: true },
  ];

  test.each([
    [
      {
        question: 'Red?',
        choises: marked('text', 'answer'),
        media: { exist: true, name: 7 },
        description: 'So.',
      },
      { image: '7', wordings: [{ ...wording, explanation: 'So.' }] },
    ],
    [
      {
        text: 'Red?',
        answers: ['Go', '', 'Stop'],
        correctIndex: 2,
        image: 'https://example.test/a.png',
      },
      { image: 'https://example.test/a.png', wordings: [wording] },
    ],
    [
      {
        question: 'Red?',
        ticket_number: 'Билет 12',
        answers: marked('answer_text', 'is_correct'),
        answer_tip: 'So.',
        topic: ['Сигналы', 'x'],
        image: './images/no_image.jpg',
        id: 'e5',
      },
      { id: 'e5', ticket: 12, topic: 'Сигналы', wordings: [{ ...wording, explanation: 'So.' }] },
    ],
    [
      {
        task_info: { ticket_num: 4 },
        content: {
          uz_lat: { text: 'Red?', options: marked('text', 'is_correct') },
          uz_cyr: {},
          ru: { text: 'Да?', options: marked('text', 'is_correct').reverse() },
        },
        izoh: { uz_lat: 'So.' },
      },
      {
        ticket: 4,
        wordings: [
          { ...wording, lang: 'uz', explanation: 'So.' },
          { lang: 'ru', text: 'Да?', options: ['Stop', 'Go'], correct: 1 },
        ],
      },
    ],
  ])('shape %# is read, bare, fenced or wrapped', async (item, question) => {
    const expected = [{ id: expect.any(String), topic: '', ...question }];
    expect(await questionsIn([item])).toEqual(expected);
    expect(await questionsIn(`\`\`\`json\n${JSON.stringify([item])}\n\`\`\``)).toEqual(expected);
    expect(await questionsIn({ version: 1, data: [item] })).toEqual(expected);
  });

  test('a bad entry is named by its place', async () => {
    const good = { text: 'Q', answers: ['a', 'b'], correctIndex: 0 };
    const both = [
      { text: 'a', answer: true },
      { text: 'b', answer: true },
    ];
    const { skipped } = await read([
      good,
      null,
      { ...good, correctIndex: -1 },
      { ...good, correctIndex: undefined },
      { question: 'Q', choises: both },
    ]);
    expect(skipped.map(({ row, reason }) => `${row}: ${reason}`)).toEqual([
      '2: it is not a question',
      '3: its correctIndex is not 0 to 4',
      '4: it has no right answer',
      '5: it has more than one right answer',
    ]);
  });
});

describe('over a stored question', () => {
  const stored = questionOf('1', { ticket: 3, sign: '2.5', topic: 't' });
  const patched = async (text: string) =>
    patchQuestion('1', (await read(text)).accepted[0], stored);

  test('a column that the file lacks stays, and an empty cell clears', async () => {
    expect(await patched('lang,text,a,b,correct,sign\nen,New?,x,y,2,')).toEqual({
      ...{ id: '1', ticket: 3, topic: 't' },
      wordings: [
        { lang: 'en', text: 'New?', options: ['x', 'y'], correct: 2, explanation: 'Since 1.' },
      ],
    });
  });

  test('a new language is added, and a file with none replaces them all', async () => {
    const languages = async (lang: string) =>
      (await patched(`lang,text,a,b,correct\n${lang},Q,x,y,1`)).wordings.map((one) => one.lang);
    expect([await languages('ru'), await languages('')]).toEqual([['en', 'ru'], ['']]);
  });
});

test('export, then import, loses nothing', async () => {
  const pieces = [
    'a',
    'Ё',
    '😀',
    ' ',
    '\n',
    ',',
    ';',
    '"',
    "'",
    '=',
    '-',
    '@',
    '---',
    '1',
    'text',
    '<b>',
    '\t',
    ', "',
  ];
  const text = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 })
    .map((all) => all.join('').trim())
    .filter(Boolean);
  const line = text.map((one) => one.replace(/\s+/g, ' '));
  const wording = fc
    .record(
      {
        lang: fc.constantFrom('', 'en', 'uz-Cyrl'),
        text,
        options: fc.uniqueArray(text, { minLength: 2, maxLength: 5 }),
        correct: fc.nat(),
        explanation: text,
      },
      { requiredKeys: ['lang', 'text', 'options', 'correct'] },
    )
    .map((one) => ({ ...one, correct: 1 + (one.correct % one.options.length) }));
  const question = fc.record(
    {
      ...{ id: line, topic: fc.oneof(line, fc.constant('')), status: fc.constantFrom(...STATUSES) },
      ...{ ticket: fc.integer({ min: 1, max: 9999 }), rule: line, sign: line, image: line },
      wordings: fc.uniqueArray(wording, { minLength: 1, selector: ({ lang }) => lang }),
    },
    { requiredKeys: ['id', 'topic', 'status', 'wordings'] },
  );
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(question, { minLength: 1, maxLength: 4, selector: ({ id }) => id }),
      async (all) => {
        const csv = writeQuestions(all);
        const { accepted } = await read(csv);
        expect(
          accepted.map((patch) => ({ ...patchQuestion(patch.id, patch), status: patch.status })),
        ).toEqual(all);
      },
    ),
    { numRuns: 300 },
  );
});

test('the export has the stated columns, and no cell that a spreadsheet would run', () => {
  const csv = writeQuestions([
    {
      ...questionOf('=1'),
      wordings: [{ lang: '', text: '@x', options: ['+1', '-1'], correct: 2 }],
      status: 'draft',
    },
  ]);
  expect(csv.split('\r\n')).toEqual([
    '\ufeffid,ticket,topic,text,option1,option2,option3,option4,option5,correct,explanation,rule,sign,image,status',
    `"'=1",,,"'@x","'+1","'-1",,,,2,,,,,draft`,
    '',
  ]);
});

test('no JSON gives anything but questions or a FormatError', async () => {
  const keys = [
    'question',
    'text',
    'choises',
    'answers',
    'correctIndex',
    'content',
    'izoh',
    'media',
    'topic',
    'id',
    'wordings',
    'lang',
    'options',
    'correct',
    'task_info',
    'ru',
  ];
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, 0, 1, true, 'a', 'b', ''),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom(...keys), tie('value')),
    ),
  }));
  const good = { text: 'Q', answers: ['a', 'b'], correctIndex: 0 };
  await fc.assert(
    fc.asyncProperty(
      fc.dictionary(fc.constantFrom(...keys), value, { maxKeys: 3 }),
      async (odd) => {
        const outcome = await questionsIn([{ ...good, ...odd }]).catch((error) => error);
        expect(outcome instanceof FormatError || outcome.length === 1).toBe(true);
      },
    ),
    { numRuns: 500 },
  );
});
