import { MAX_PUPILS } from '../../engine/classes/limits';
import { MAX_LOG_CHARACTERS } from '../../engine/field';
import { MAX_CHARACTERS, MAX_ENTRIES, MAX_QUESTIONS, MAX_TOPICS } from '../../formats/study/limits';
import { MAX_BATCH_EVENTS } from '../../formats/sync';
import { MAX_LIST_ENTRIES, MAX_SHARED_LIST_WORDS } from '../../formats/word-list/limits';
import { BANK, sampleWords } from '../bank';
import { pupilNames } from '../classes/school';
import { sampleQuestions, sampleRunEvents, TOPIC_COUNT } from '../samples';
import { repeated, type Trial } from './bad-bodies';
import { takeFitting } from './content';
import { fillSchema, type Route } from './routes';

/** This is room for the fields around a body's long list. */
const SPARE_BYTES = 1024;
const LANGUAGES = ['en', 'ru', 'uz', 'tr', 'kk', 'de'];

let serial = 0;

/** Each route with a large body needs an entry here. `room` is how many bytes it may fill. */
const LARGE_BODIES: Record<string, (room: number) => object | string> = {
  'POST accounts/{accountId}/events': eventBatch,
  'PUT accounts/{accountId}/lists/{id}': (room) => ownList('1', room),
  'POST admin/words/import': (room) => takeFitting(sampleWords(MAX_LIST_ENTRIES), room),
  'POST admin/class-lists': classList,
  'PUT admin/class-lists/{id}': classList,
  'POST classes/{classId}/lists': classList,
  'PUT classes/{classId}/lists/{listId}': classList,
  'POST classes/{classId}/pupils': () => ({ names: pupilNames(MAX_PUPILS).slice(1) }),
  'POST classes/{classId}/report/workbook': (room) => ({
    rows: takeFitting(
      pupilNames(MAX_PUPILS).map((name) => Array<string>(900).fill(name)),
      room,
    ),
  }),
  'POST admin/courses': (room) => ({ courseId: `course-${++serial}`, ...course(room) }),
  'PUT admin/courses/{courseId}': course,
  'POST admin/courses/{courseId}/questions': question,
  'PUT admin/courses/{courseId}/questions/{serial}': question,
  'POST admin/courses/{courseId}/questions/import': (room) =>
    takeFitting(sampleQuestions(MAX_QUESTIONS), room),
  'POST admin/courses/{courseId}/handbook': () => section(MAX_CHARACTERS.section),
  'PUT admin/courses/{courseId}/handbook/{serial}': () => section(MAX_CHARACTERS.section),
  'POST admin/courses/{courseId}/handbook/import': (room) =>
    takeFitting(
      Array.from({ length: MAX_ENTRIES - 10 }, () => section(1000)),
      room,
    ),
  'POST admin/courses/{courseId}/pictures': (room) =>
    repeated('<svg xmlns="http://www.w3.org/2000/svg">', '<circle r="4"/>', '</svg>', room),
};

/** The two imports are dry runs here, because imports.ts measures the real ones. */
const QUERIES: Partial<Record<string, string>> = {
  'POST admin/words/import': 'dryRun=true',
  'POST admin/courses/{courseId}/questions/import': 'dryRun=true',
  'POST admin/courses/{courseId}/pictures': 'name=large.svg',
};

/** Gives a trial with a well-formed body, padded to exactly the size that the route allows. */
export function wellFormedTrial(route: Route): Trial {
  const body = (): Uint8Array => {
    const content = goodContent(route);
    const bytes = Buffer.alloc(route.maxBytes, ' ');
    bytes.write(typeof content === 'string' ? content : JSON.stringify(content));
    return bytes;
  };
  return { name: 'well-formed', body, query: QUERIES[route.name] };
}

/** Says whether the benchmark must fail if the route refuses its well-formed body. */
export function mustAccept({ name }: Route): boolean {
  return name in LARGE_BODIES;
}

function goodContent({ name, schema, isLarge, maxBytes }: Route): unknown {
  const make = LARGE_BODIES[name];
  if (make) return make(maxBytes - SPARE_BYTES);
  if (isLarge && maxBytes > MAX_LOG_CHARACTERS * 2) {
    throw new Error(`Give "${name}" a body in bench/stalls/good-bodies.ts.`);
  }
  return schema ? fillSchema(schema) : {};
}

export function ownList(id: string, room: number): object {
  const words = takeFitting(sampleWords(MAX_LIST_ENTRIES), room - SPARE_BYTES);
  return { id, name: 'Large', changedAt: ++serial, words };
}

function eventBatch(room: number): object {
  const events = sampleRunEvents(MAX_BATCH_EVENTS).map((event) => {
    const missed = takeFitting(BANK.slice(0, 100), room / MAX_BATCH_EVENTS - SPARE_BYTES);
    return { ...event, words: { missed } };
  });
  return { events: takeFitting(events, room) };
}

function classList(room: number): object {
  const words = sampleWords(MAX_SHARED_LIST_WORDS).map((entry) => ({
    ...entry,
    meaning: longText(250),
    translations: { uz: longText(100), tr: longText(100), ru: longText(100, 'слово ') },
  }));
  return { name: `Unit ${++serial}`, words: takeFitting(words, room) };
}

/** Gives a course with many topics, but leaves room for the topics of imported questions. */
function course(room: number): object {
  const names = LANGUAGES.map((lang) => ({
    lang,
    title: longText(MAX_CHARACTERS.topic),
    about: longText(200),
  }));
  const topics = Array.from({ length: MAX_TOPICS - TOPIC_COUNT }, (_, index) => ({
    id: `t${index}`,
    names,
  }));
  return { names: names.slice(0, 1), topics: takeFitting(topics, room) };
}

function question(): object {
  const options = ['1', '2', '3', '4', '5'].map(
    (start) => start + longText(MAX_CHARACTERS.option - 1, 'слово '),
  );
  const wordings = LANGUAGES.map((lang) => ({
    lang,
    text: longText(MAX_CHARACTERS.text, 'слово '),
    options,
    correct: 1,
    explanation: longText(MAX_CHARACTERS.explanation, 'слово '),
  }));
  return { id: `question-of-${++serial}`, topic: '', wordings };
}

function section(length: number): object {
  const title = `Section ${++serial}`;
  const wordings = LANGUAGES.map((lang) => ({ lang, title, text: longText(length, 'слово ') }));
  return { kind: 'lesson', id: `section-${serial}`, wordings };
}

function longText(length: number, word = 'word '): string {
  return ''.padEnd(length, word);
}
