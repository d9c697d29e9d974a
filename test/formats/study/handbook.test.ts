import { patchEntry, readHandbook, tableOfEntries } from '../../../formats/study/handbook-file';
import { writeCsv } from '../../../formats/table/write-csv';

const entriesIn = async (text: string) =>
  (await readHandbook(Buffer.from(text))).accepted.map((patch) => patchEntry(patch.id, patch));

const csvOf = (records) => writeCsv(tableOfEntries(records));

test('a table of offences and amounts is fines, with a decimal comma too', async () => {
  expect(await entriesIn('Offence;BHM\nNo belt;0,5\nRed light;2')).toEqual(
    [
      ['No belt', 0.5],
      ['Red light', 2],
    ].map(([title, units]) => ({
      kind: 'fine',
      id: expect.any(String),
      units,
      wordings: [{ lang: '', title }],
    })),
  );
});

test.each([
  ['fine,A,,much', 'its units, "much", are not a number such as 0.5 or 3'],
  ['fine,A,,', 'it has no units'],
  ['lesson,A,,', 'it has no text'],
  ['lesson,,B,', 'it has no title'],
  ['poem,A,B,', 'its kind, "poem", is not one of lesson, reference, tips, sign, fine'],
])('the row %s is skipped', async (row, reason) => {
  const { skipped } = await readHandbook(Buffer.from(`kind,title,text,units\nsign,Stop,,\n${row}`));
  expect(skipped).toMatchObject([{ row: 3, reason }]);
});

test('export, then import, loses nothing', async () => {
  const text = '- a list\n- of "two"\n\n| a | b |\n|---|---|\n| =1 | ![x](2.5) |';
  const entries = [
    {
      kind: 'tips',
      id: 'a',
      topic: 't',
      wordings: [
        { lang: 'en', title: 'A', text },
        { lang: 'uz-Cyrl', title: 'Ў', text },
      ],
    },
    { kind: 'sign', id: '2.5', picture: 'stop', wordings: [{ lang: '', title: '+', group: 'G' }] },
    { kind: 'fine', id: 'f', units: 0, wordings: [{ lang: 'ru', title: 'Ш' }] },
  ] as const;
  expect(await entriesIn(csvOf(entries))).toEqual(entries);
});
