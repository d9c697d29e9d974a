import fc from 'fast-check';
import { STATUSES } from '../../../engine/study';
import { patchQuestion } from '../../../formats/study/question';
import { tableOfQuestions } from '../../../formats/study/questions-file';
import { writeCsv } from '../../../formats/table/write-csv';
import { read } from '../../support/question-files';
import { questionOf } from '../../support/study';

const csvOf = (records) => writeCsv(tableOfQuestions(records));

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
      id: line,
      topic: fc.oneof(line, fc.constant('')),
      status: fc.constantFrom(...STATUSES),
      ticket: fc.integer({ min: 1, max: 9999 }),
      rule: line,
      sign: line,
      image: line,
      wordings: fc.uniqueArray(wording, { minLength: 1, selector: ({ lang }) => lang }),
    },
    { requiredKeys: ['id', 'topic', 'status', 'wordings'] },
  );
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(question, { minLength: 1, maxLength: 4, selector: ({ id }) => id }),
      async (all) => {
        const csv = csvOf(all);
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
  const csv = csvOf([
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
