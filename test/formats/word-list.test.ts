import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { FormatError } from '../../formats/format-error';
import { readWordList } from '../../formats/word-list';
import { fixture } from '../support/files';

const read = (content: unknown) => readWordList(Buffer.from(JSON.stringify(content)));
const brief = ({ accepted }) =>
  accepted.map(({ word, level, points }) => `${word} ${level} ${points}`);

test.each([
  ['wrapped.json', ['cat 1 10', 'rain 1 12', 'bridge 2 21', 'whisper 3 34']],
  ['by-level.json', ['cat 1 10', 'rain 1 12', 'bridge 2 21', 'whisper 3 34']],
  ['easy-medium-hard.json', ['cat 1 10', 'rain 1 11', 'bridge 2 22', 'whisper 3 32']],
])('%s gives its four words', (name, expected) => {
  const list = readWordList(readFileSync(fixture(name)));
  expect(brief(list)).toEqual(expected);
  expect(list.skipped).toEqual([]);
});

test.each([
  [[{ word: ' CAT ', level: 3, points: 7 }]],
  [[{ Word: 'cat', Difficulty: 'Hard', base_points: '7,0' }]],
  [{ data: { words: [{ term: 'cat', lvl: 'Level 3', score: 7 }] }, meta: { version: 2 } }],
  [{ levels: { 3: [{ text: 'cat', point: 7 }] } }],
  [{ levels: [{ level: 3, words: [{ word: 'cat', points: 7 }] }] }],
  [[{ name: 'Advanced', words: [{ word: 'cat', points: 7 }] }]],
  [{ level_3: { animals: [{ word: 'cat', points: 7 }] } }],
  [{ easy: [{ word: 'cat', level: 3, points: 7, tags: ['pet'], meaning: null }] }],
])('%j is cat on level 3 for 7 points', (content) => {
  expect(read(content)).toEqual({ accepted: [{ word: 'cat', level: 3, points: 7 }], skipped: [] });
});

test('meanings and translations are kept', () => {
  const entry = {
    word: 'bridge',
    definition: ['a road', 'a game'],
    translations: { UZ: 'koʻprik' },
    ru: 'мост',
  };
  expect(read([entry]).accepted[0]).toMatchObject({
    meaning: 'a road; a game',
    translations: { uz: 'koʻprik', ru: 'мост' },
  });
});

test.each([
  [{ word: ' ' }, 'it has no word'],
  [42, 'the word 42 is not text'],
  [['dog', 1], 'it is a list with no field names'],
  ['x'.repeat(41), 'is longer than 40 characters'],
  ['a\u0007', 'holds an invisible character'],
  ['do\u200bg', 'holds an invisible character'],
  ['cat, dog', 'holds a comma'],
  ['CAT', '"cat" repeats entry 1'],
  [{ word: 'dog', level: 4 }, 'the level of "dog" is 4, not 1, 2 or 3'],
  [{ word: 'dog', points: 1.5 }, 'the points of "dog" are 1.5, not a whole number'],
  [{ word: 'dog', points: '1,000' }, 'the points of "dog" are "1,000"'],
  [{ word: 'dog', points: -1 }, 'the points of "dog" are -1'],
  [{ word: 'dog', meaning: 'x'.repeat(256) }, 'the meaning of "dog" is longer than 255'],
  [{ word: 'dog', translations: 'it' }, 'the translations of "dog" are not'],
])('%j is skipped with its row and reason', (bad, reason) => {
  const list = read(['cat', bad, 'rain']);
  expect(brief(list)).toEqual(['cat 1 10', 'rain 1 11']);
  expect(list.skipped).toEqual([{ row: 2, reason: expect.stringContaining(reason) }]);
});

test('a list of unknown purpose beside the words is neither read nor dropped silently', () => {
  const list = read({ easy: ['cat'], expert: ['syzygy'] });
  expect(brief(list)).toEqual(['cat 1 10']);
  expect(list.skipped[0].reason).toContain('"expert"');
});

test.each(['LE', 'BE'])('UTF-16%s with a byte order mark is read intact', (order) => {
  const bytes = Buffer.from('\ufeff["мост"]', 'utf16le');
  expect(readWordList(order === 'LE' ? bytes : bytes.swap16()).accepted[0].word).toBe('мост');
});

test.each([
  ['cut short', Buffer.from('["cat",'), 'it is not valid JSON'],
  ['empty', Buffer.from('\n'), 'it is empty'],
  ['not JSON', Buffer.from('[\ncat\n]'), /^it is not valid JSON \(.*cat.*\)$/],
  ['in another encoding', Buffer.from('["café"]', 'latin1'), 'it is not UTF-8 text'],
  ['without a list', Buffer.from('{"a": 1}'), 'it holds no list of words'],
  ['without a good entry', Buffer.from('[{"x": 1}]'), 'no usable word (entry 1: it has no word)'],
  [
    'too deep',
    Buffer.from(`${'{"a":'.repeat(50_000)}1${'}'.repeat(50_000)}`),
    'nested more than 16',
  ],
  ['too large', Buffer.alloc(20 * 1024 * 1024 + 1), 'larger than 20 MB'],
  ['too long', Buffer.from(JSON.stringify(Array(200_001).fill('a'))), 'more than 200,000 entries'],
])('a file that is %s is refused with the cause', (_, bytes, cause) => {
  expect(() => readWordList(bytes)).toThrow(cause);
});

test('any JSON gives a FormatError, or words that read back the same', () => {
  const key = fc.constantFrom(
    'words',
    'word',
    'level',
    'points',
    'easy',
    'meaning',
    'translations',
    'ru',
    '__proto__',
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(fc.string({ unit: 'grapheme' }), fc.integer({ min: -1, max: 4 }), fc.constant(null)),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(key, tie('value'), { maxKeys: 4 }),
    ),
  }));
  fc.assert(
    fc.property(value, (content) => {
      let list;
      try {
        list = read(content);
      } catch (error) {
        expect(error).toBeInstanceOf(FormatError);
        return;
      }
      expect(read(list.accepted)).toEqual({ accepted: list.accepted, skipped: [] });
    }),
    { numRuns: 1000 },
  );
});
