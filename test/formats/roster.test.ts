import fc from 'fast-check';
import { isPupilName, tidyName } from '../../engine/classes/pupil-name';
import { FormatError } from '../../formats/format-error';
import { readRoster } from '../../formats/roster';
import { writeXlsx } from '../../formats/table/write-xlsx';

const NAMES = ['Karimov Ali', 'Oʻktamova Guli', 'Ли Анна-Мария'];
const [ALI, GULI, ANNA] = NAMES;
const split = (mark: string) => NAMES.map((name) => name.replace(' ', mark));

async function namesIn(content: string | Uint8Array, choices = {}) {
  const { entries } = await readRoster(
    typeof content === 'string' ? Buffer.from(content) : content,
    choices,
  );
  return entries.filter(({ isLeftOut }) => !isLeftOut).map(({ name }) => name);
}

test.each([
  ['plain lines', NAMES.join('\n')],
  ['blank lines, CRLF, a BOM and odd spaces', `\ufeff${split('\u00a0 ').join(' \r\n\r\n')}`],
  ['a numbered list under a title', `7-A sinf\n1. ${ALI}\n2) ${GULI}\n3 ${ANNA}\nJami: 3`],
  ['bullets', NAMES.map((name) => `• ${name}`).join('\n')],
  ['one line', NAMES.join(', ')],
  ['surname, name', split(', ').join('\n')],
  ['a heading of one column', `F.I.Sh.\n${NAMES.join('\n')}`],
  [
    'a school journal',
    `Список 7 «А» класса;;;\n№;Ф.И.О. ученика;Дата рождения;ФИО родителя\n${NAMES.map((name, row) => `${row + 1};${name};01.02.2013;Мама Папа`).join('\n')}`,
  ],
  [
    'two name columns',
    `ID,Last name,First name,Email\n${split(',')
      .map((name) => `7,${name},a@b.uz`)
      .join('\n')}`,
  ],
  [
    'Uzbek headings',
    `T/r\tFamiliyasi\tIsmi\tJinsi\n${split('\t')
      .map((name) => `1\t${name}\tErkak`)
      .join('\n')}`,
  ],
  [
    'cells with no heading',
    NAMES.map((name, row) => `${row + 1}\t${name}\tToshkent shahri`).join('\n'),
  ],
  ['UTF-16', Buffer.from(`\ufeff${NAMES.join('\r\n')}`, 'utf16le')],
])('%s gives the names', async (_name, content) => {
  expect(await namesIn(content)).toEqual(NAMES);
});

test('a workbook gives the names', async () => {
  expect(
    await namesIn(
      await writeXlsx([['№', 'Oʻquvchining F.I.O'], ...NAMES.map((name, row) => [row + 1, name])]),
    ),
  ).toEqual(NAMES);
});

test('an old Russian encoding is named as the cause, and can be chosen', async () => {
  const bytes = Buffer.from([0xc0, 0xed, 0xed, 0xe0]);
  await expect(namesIn(bytes)).rejects.toMatchObject({ fault: 'encoding' });
  expect(await namesIn(bytes, { encoding: 'windows-1251' })).toEqual(['Анна']);
});

test('a roster past the limit is refused', async () => {
  await expect(namesIn('Ali\n'.repeat(501))).rejects.toMatchObject({ fault: 'tooLong' });
});

test('any text gives names that the server takes, or a refusal with a cause', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'aБ1 .,;\t\n"|-\u200b\u202e\u0007') });
  await fc.assert(
    fc.asyncProperty(text, async (content) => {
      const names = await namesIn(content).catch(
        (error) => (expect(error).toBeInstanceOf(FormatError), []),
      );
      expect(names.filter((name) => !isPupilName(tidyName(name)))).toEqual([]);
    }),
  );
});

test('a heading with nothing under it names nobody', async () => {
  expect(await namesIn('No,Surname,Name,Born\n')).toEqual([]);
});
