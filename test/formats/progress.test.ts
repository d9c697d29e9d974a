import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fold } from '../../engine/progress/repeats';
import { WORD_BOXES } from '../../engine/progress/word-boxes';
import { examHistory, EXAMS, STUDY_RECORD } from '../../engine/study';
import { TYPING_RECORD } from '../../engine/typing';
import { readProgress, writeProgress } from '../../formats/progress';
import { GOLDEN } from '../support/files';
import { runEvent } from '../support/progress';

const READERS = [WORD_BOXES, TYPING_RECORD];
const LIST = {
  id: 'a1',
  name: '<b>Ёж</b>',
  changedAt: 5,
  words: [{ word: 'ёж', level: 1 as const, points: 9 }],
};
const read = (changes: object) =>
  readProgress(
    Buffer.from(
      JSON.stringify({ format: 'cybertyper-progress', version: 1, events: [], ...changes }),
    ),
    READERS,
  );

test('what is written reads back the same, events of unknown types and versions too', () => {
  const events = [
    runEvent(),
    runEvent({ type: 'later.game', level: 'x' }),
    runEvent({ v: 2, score: {} }),
  ];
  const belongings = { events, lists: [LIST] };
  expect(readProgress(Buffer.from(writeProgress(belongings).join('')), READERS)).toEqual(
    belongings,
  );
});

test('a version 1 file opens whole', () => {
  const { events, lists } = readProgress(readFileSync(join(GOLDEN, 'progress-1.json')), READERS);
  expect(lists.map(({ name, words }) => [name, words.length])).toEqual([['Sweets', 3]]);
  expect(fold(TYPING_RECORD, events).runs).toBe(events.length);
  expect(fold(WORD_BOXES, events).size).toBeGreaterThan(0);
});

test("Study's events of version 1 still give what they gave", () => {
  const file = readFileSync(join(GOLDEN, 'study-progress-1.json'));
  const { events } = readProgress(file, [STUDY_RECORD, EXAMS]);
  const { courses, words } = fold(STUDY_RECORD, events);
  const { questions, favourites, lessons, underWay, finished, examDay } = courses.get('c');
  expect([questions.size, words.get('cat').toClear, examDay]).toEqual([4, 3, 20_600]);
  expect([favourites, lessons, underWay, finished].flatMap((kept) => [...kept.keys()])).toEqual([
    'q1',
    'signs',
    'marathon',
    'ticket 1',
  ]);
  expect(examHistory(fold(EXAMS, events), 'c', Infinity)).toMatchObject([
    { ending: 'left', right: 1, length: 2 },
  ]);
});

test.each([
  [{ format: 'cybertyper-replay' }, 'not a CyberTyper progress file'],
  [{ version: 2 }, 'newer release'],
  [{ events: null }, 'its events are missing'],
  [{ events: [runEvent(), runEvent({ seq: 1.5 })] }, 'its event 2 is damaged'],
  [{ events: [runEvent({ at: 1e18 })] }, 'its event 1 is damaged'],
  [{ events: [runEvent({ score: 'high' })] }, 'its event 1 is damaged'],
  [
    { events: [runEvent({ words: { missed: [{ word: 'x'.repeat(41), points: 1 }] } })] },
    'its event 1 is damaged',
  ],
  [{ lists: [{ ...LIST, words: [null] }] }, 'its list 1 is damaged'],
])('a file with %j is refused: %s', (changes, cause) => {
  expect(() => read(changes)).toThrow(cause);
});
