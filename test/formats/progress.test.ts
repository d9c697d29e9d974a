import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyEvents } from '../../engine/progress/repeats';
import { WORD_MEMORY } from '../../engine/memory/word-memory';
import { examHistory, EXAMS, STUDY_RECORD } from '../../engine/study';
import { TYPING_RECORD } from '../../engine/typing';
import { readProgress, writeProgress } from '../../formats/progress';
import { chooseEvents } from '../../formats/progress-import';
import { STUDY_GUARD } from '../../formats/study/progress-guard';
import { GOLDEN } from '../support/files';
import { NOON, runEvent } from '../support/progress';

const READERS = [WORD_MEMORY, TYPING_RECORD];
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
  const progress = { events, lists: [LIST] };
  expect(readProgress(Buffer.from(writeProgress(progress).join('')), READERS)).toEqual(progress);
});

test('a version 1 file opens whole', () => {
  const { events, lists } = readProgress(readFileSync(join(GOLDEN, 'progress-1.json')), READERS);
  expect(lists.map(({ name, words }) => [name, words.length])).toEqual([['Sweets', 3]]);
  expect(applyEvents(TYPING_RECORD, events).runs).toBe(events.length);
  expect(applyEvents(WORD_MEMORY, events).words.size).toBeGreaterThan(0);
});

test("Study's events of version 1 still give the same progress", () => {
  const file = readFileSync(join(GOLDEN, 'study-progress-1.json'));
  const { events } = readProgress(file, [STUDY_RECORD, EXAMS]);
  const { courses, words } = applyEvents(STUDY_RECORD, events);
  const { questions, favourites, lessons, underWay, finished, examDay } = courses.get('c');
  expect([questions.size, words.get('cat').toClear, examDay]).toEqual([4, 3, 20_600]);
  expect([favourites, lessons, underWay, finished].flatMap((kept) => [...kept.keys()])).toEqual([
    'q1',
    'signs',
    'marathon',
    'ticket 1',
  ]);
  expect(examHistory(applyEvents(EXAMS, events), 'c', Infinity)).toMatchObject([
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

describe('an import', () => {
  const NOTHING = { events: [], lists: [], gameIds: [] };
  const event = (type: string, fields: object, at = NOON) =>
    runEvent({ type, course: 'c', at, ...fields });
  const choose = (events, own = {}) => chooseEvents(events, { ...NOTHING, ...own }, [STUDY_GUARD]);
  const saved = (log: string) => ({ slot: 'crush.game', game: { id: 'g', log } });

  test.each(readdirSync(GOLDEN).filter((name) => /progress-1|short-course/.test(name)))(
    'into an empty browser takes all of %s, and nothing the second time',
    (name) => {
      const { events } = readProgress(readFileSync(join(GOLDEN, name)), []);
      expect(new Set(choose(events).added)).toEqual(new Set(events));
      expect(choose(events, { events })).toEqual({ added: [], leftOut: 0 });
    },
  );

  test.each([
    ['list.removed', { id: LIST.id, changedAt: 5 }, { lists: [LIST] }],
    ['settings', { chosen: { language: 'ru' } }, { events: [runEvent()] }],
    ['game.closed', { slot: 'crush.game', id: 'g' }, { gameIds: ['g'] }],
    ['game.saved', saved('other moves'), { events: [event('game.saved', saved('mine'))] }],
    [
      'forget',
      { words: { forgotten: ['Ёж'] } },
      { events: [runEvent({ words: { missed: LIST.words } })] },
    ],
    [
      'study.favourite',
      { question: 'q', on: false },
      { events: [event('study.favourite', { question: 'q', on: true })] },
    ],
    [
      'study.lesson',
      { lesson: 's', on: false },
      { events: [event('study.lesson', { lesson: 's', on: true })] },
    ],
    ['study.date', { day: 2 }, { events: [event('study.date', { day: 1 })] }],
    [
      'study.restart',
      { test: 't' },
      { events: [event('study.answer', { test: 't', question: 'q', right: true })] },
    ],
  ])('leaves out %s only for a player who has what it would remove', (type, fields, own) => {
    const harmful = event(type, fields, NOON + 1);
    const run = runEvent({ at: NOON + 2 });
    expect(choose([harmful, run], own)).toEqual({ added: [run], leftOut: 1 });
    expect(choose([harmful, run]).added).toEqual([harmful, run]);
  });

  test("takes a restart from before the player's own attempt, so the two stay separate", () => {
    const restart = event('study.restart', { test: 't' }, NOON - 1);
    const events = [event('study.answer', { test: 't', question: 'q', right: true })];
    expect(choose([restart], { events }).added).toEqual([restart]);
  });
});

test('a history of millions of short lists is read, and a file of empty ones is refused', () => {
  const withLists = (list) => ({ events: [{ ...runEvent(), more: Array(2_000_001).fill(list) }] });
  expect(read(withLists([70, 10, 50, 52])).events).toHaveLength(1);
  expect(() => read(withLists([]))).toThrow('objects and lists');
});
