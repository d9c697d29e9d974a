import fc from 'fast-check';
import { readVocabulary } from '../../../api/vocabulary/read-vocabulary';
import { NO_ANSWER, withAnswer } from '../../../engine/classes/marking';
import { standingOf, type WorkLog } from '../../../engine/classes/standing';
import {
  dealQuestions,
  isRightAnswer,
  TEST_LANGUAGES,
  WORD_QUESTION_KINDS,
} from '../../../engine/classes/test-question';
import { makeWordQuestions } from '../../../engine/classes/word-questions';
import { Random } from '../../../engine/core/random';
import { SUBJECTS } from '../../../engine/progress/work';
import { type DetailedWord, fromVocabulary } from '../../../engine/words/vocabulary';
import { endOfDay } from '../../../formats/time-zone';

const entry = (word: string, uz: string) => ({ word, points: 1, translations: { uz } });

describe('word questions', () => {
  let units: DetailedWord[][];
  beforeAll(async () => {
    units = (await readVocabulary()).packs.flatMap((pack) =>
      pack.units.map(({ words }) => words.map(fromVocabulary)),
    );
  });

  test('each has exactly one right option, hides its word, and spells out no word that must be typed', () => {
    const kinds = fc.subarray([...WORD_QUESTION_KINDS], { minLength: 1 });
    fc.assert(
      fc.property(fc.nat(), kinds, fc.constantFrom(...TEST_LANGUAGES), (seed, chosen, language) => {
        const random = new Random(seed);
        const questions = makeWordQuestions(
          random.pick(units),
          random.pick(units).concat(random.pick(units)),
          { kinds: chosen, count: 12, language },
          random,
        );
        expect(new Set(questions.map(({ word }) => word)).size).toBe(questions.length);
        expect(questions.length).toBeGreaterThanOrEqual(8);
        const typed = questions.flatMap(({ options, answers }) => (options ? [] : answers));
        for (const question of questions) {
          const { options, text, answers, kind } = question;
          if (options)
            expect([
              options.filter((option) => isRightAnswer(question, option)).length,
              options.length >= 3,
            ]).toEqual([1, true]);
          else expect(text.toLowerCase().split(/[\s,.;]+/)).not.toContain(answers[0].toLowerCase());
          const shown = `${text} ${question.hint ?? ''}`.toLowerCase().split(/\P{L}+/u);
          const others = questions.filter((other) => other !== question && !other.options);
          expect(others.filter((other) => shown.includes(other.answers[0].toLowerCase()))).toEqual(
            [],
          );
          if (kind === 'pickWord')
            expect(
              options.filter((option) => option !== answers[0] && typed.includes(option)),
            ).toEqual([]);
        }
      }),
      { numRuns: 60 },
    );
  });

  test('two words with one clue are both right, and never stand side by side as options', () => {
    const words = [
      entry('moon', 'oy'),
      entry('month', 'oy'),
      entry('day', 'kun'),
      entry('night', 'tun'),
      entry('year', 'yil'),
    ];
    const make = (kind) =>
      makeWordQuestions(words, [], { kinds: [kind], count: 5, language: 'uz' }, new Random(1)).find(
        ({ word }) => word === 'moon',
      );
    expect(
      ['Moon', 'a month', 'mon', ''].map((text) => isRightAnswer(make('write'), text)),
    ).toEqual([true, true, false, false]);
    expect(make('pickWord').options).not.toContain('month');
  });
});

test('a dealt question carries nothing that tells its answer, and a fixed order stays', () => {
  const question = {
    kind: 'course',
    text: '?',
    options: [...'abcde'],
    answers: ['a'],
    accepted: ['b'],
    word: 'a',
    keepsOrder: true,
  } as const;
  expect(JSON.parse(JSON.stringify(dealQuestions([question], 1)[0].asked))).toEqual({
    kind: 'course',
    text: '?',
    options: [...'abcde'],
  });
});

test('the last answer stands, however the requests are delayed and repeated', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(9), { minLength: 1 }), (orders) => {
      const stored = orders.reduce(
        (old, order) => withAnswer(old, `text ${order}`, order, 'inTime'),
        NO_ANSWER,
      );
      expect(stored.text).toBe(`text ${Math.max(...orders)}`);
    }),
  );
});

test('a standing does not depend on the order of the work, and more work never lowers it', () => {
  const work = fc.array(fc.tuple(fc.constantFrom(...'abcd'), fc.nat(1000)));
  fc.assert(
    fc.property(work, fc.integer({ min: 1, max: 100 }), (recalls, amount) => {
      const judge = (some: typeof recalls) => {
        const log: WorkLog = new Map();
        for (const [key, at] of some)
          log.set(SUBJECTS.recalled(key), [
            ...(log.get(SUBJECTS.recalled(key)) ?? []),
            [at, at, 1],
          ]);
        return standingOf(log, {
          goal: 'recall',
          scope: '',
          amount,
          targets: [...'abcd'],
          setAt: 0,
        });
      };
      const standing = judge(recalls);
      expect(judge(recalls.toReversed())).toEqual(standing);
      expect(judge(recalls.slice(1)).percent).toBeLessThanOrEqual(standing.percent);
      expect(standing.percent === 100).toBe(
        25 * new Set(recalls.map(([key]) => key)).size >= amount,
      );
      expect(standing.percent === 100).toBe(standing.doneAt !== undefined);
    }),
  );
});

test.each([
  ['2026-03-06', 'Asia/Tashkent', '2026-03-06T19:00:00.000Z'],
  ['2026-03-08', 'America/New_York', '2026-03-09T04:00:00.000Z'],
  ['2026-10-25', 'Europe/Berlin', '2026-10-25T23:00:00.000Z'],
])('%s ends in %s at %s', (day, zone, end) => {
  expect(new Date(endOfDay(day, zone)).toISOString()).toBe(end);
});
