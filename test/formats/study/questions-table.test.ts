import { readFileSync } from 'node:fs';
import writeWorkbook from 'write-excel-file/node';
import { patchQuestion } from '../../../formats/study/question';
import { readQuestions } from '../../../formats/study/questions-file';
import { fixture } from '../../support/files';
import { bytesOf, questionsIn, read, rightAnswers } from '../../support/question-files';
import { questionOf } from '../../support/study';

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
    ['Q,a,b,,1.5', 'its right answer, "1.5", is not 1 to 5, A to E, or one of its options'],
    ['Q,a,b,,0', 'its right answer, "0", is not 1 to 5'],
    ['Q,a,b,,"1,2"', 'it has more than one right answer'],
    ['Q,a,,c,2', 'its right answer, option 2, is empty'],
    ['Q,a,b,,5', 'its right answer, option 5, is empty'],
    ['Q,a,a,c,1', 'its right answer stands twice among its options'],
    ['Q, or not,a,b,c,1', 'it has more cells than the heading'],
    ['Q, or not,a,b,1,', 'it has more cells than the heading'],
    [
      'Q,a,b,c,В',
      'its right answer, "В", may be a Cyrillic letter or a Latin one. Give its number',
    ],
    ['Q\u202e,a,b,,1', 'its text holds a control character'],
    [`${'q'.repeat(2001)},a,b,,1`, 'its text is longer than 2000 characters'],
    ['"Two\nlines",a,b,,1', 'it repeats line 2'],
  ])('the row %j is skipped with its true line', async (row, reason) => {
    const { accepted, skipped } = await read(
      `${HEADING}\n"Two\nlines",a,b,,1\n\n${row}\nLast,a,b,,2`,
    );
    expect([accepted.length, skipped]).toMatchObject([
      2,
      [{ row: 5, reason: expect.stringContaining(reason) }],
    ]);
  });

  test.each([
    [
      'status',
      'live',
      'its status, "live", is not one of draft, review, published, test, archived',
    ],
    ['ticket', '1.5', 'its ticket, "1.5", is not a whole number from 1 to 9999'],
    ['lang', 'Klingon', 'its lang, "Klingon", is not a tag such as uz or ru'],
    ['id', 'word:cat', 'of the kind that the word bank has'],
  ])('a %s of %s is a fault', async (column, cell, reason) => {
    await expect(read(`${HEADING},${column}\nQ,a,b,c,1,${cell}`)).rejects.toThrow(reason);
  });

  test('Cyrillic letters are numbered in the order of their own alphabet', async () => {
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
    ['cat,dog\nhen,fox', 'it has no heading that names its columns'],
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
    expect(rightAnswers(await readQuestions(russian, { encoding: 'windows-1251' }))).toEqual([
      'Да',
    ]);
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

  test('fixing a bad row changes no other id', async () => {
    expect(await idsIn('1,,A,x,y,9', '1,,B,x,y,1')).toEqual(['1~2: B']);
  });

  test('a question with no id is recognised by its text, options and picture', async () => {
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

describe('over a stored question', () => {
  const stored = questionOf('1', { ticket: 3, sign: '2.5', topic: 't' });
  const patched = async (text: string) =>
    patchQuestion('1', (await read(text)).accepted[0], stored);

  test('a column that the file lacks stays, and an empty cell clears', async () => {
    expect(await patched('lang,text,a,b,correct,sign\nen,New?,x,y,2,')).toEqual({
      id: '1',
      ticket: 3,
      topic: 't',
      wordings: [
        { lang: 'en', text: 'New?', options: ['x', 'y'], correct: 2, explanation: 'Since 1.' },
      ],
    });
  });

  test('a new language is added, and an untagged text that is unlike the only stored one replaces it', async () => {
    const languages = async (lang: string) =>
      (await patched(`lang,text,a,b,correct\n${lang},Q,x,y,1`)).wordings.map((one) => one.lang);
    expect([await languages('ru'), await languages('')]).toEqual([['en', 'ru'], ['']]);
  });
});
