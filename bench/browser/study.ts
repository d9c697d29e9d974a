import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { Random } from '../../engine/core/random';
import type { ProgressEvent } from '../../engine/progress/event';
import { type Course, progressKey, type Question, studyDraft } from '../../engine/study';
import { writeProgress } from '../../formats/progress';
import { ADMIN_CREDENTIALS, ADMIN_ENV, withFolder, withProcess } from '../launch';
import { sampleQuestions } from '../samples';
import { Client } from '../service/client';
import { median, percentile, rounded } from '../statistics';
import type { Latency } from './frames';
import { LONG_TIMEOUT_MS, timeUntilSummaryShows, withProfile } from './harness';

const SMALL = 1000;
const LARGE = 10_000;
const ANSWERS_PER_QUESTION = 10;
const OPENINGS = 7;
const ANSWERS_TIMED = 100;
const MS_BETWEEN_KEYS = 150;
const MS_BETWEEN_ANSWERS = 10 * 60 * 1000;
const COURSE = 'large';

const OPENING_NAMES = {
  opening: 'Opening the course (at most 3)',
  edited: '  after an edit, which fetches what has changed',
  first: '  for the first time, which also folds every answer',
};

type Times = Record<keyof typeof OPENING_NAMES, number> & { readonly latencies: Latency[] };

/** `recordLatencies` creates this global in the page. */
declare const latencies: Latency[];

/** Measures how much slower Study is with ten times as many questions and answers. */
export async function reportStudy(): Promise<void> {
  const small = await measure(SMALL);
  const large = await measure(LARGE);
  console.log(`\nStudy, with ${ANSWERS_PER_QUESTION} answers to each question`);
  console.table(
    (Object.keys(OPENING_NAMES) as (keyof typeof OPENING_NAMES)[]).map((name) => ({
      what: OPENING_NAMES[name],
      '1,000 questions, ms': Math.round(small[name]),
      '10,000 questions, ms': Math.round(large[name]),
      ratio: rounded(large[name] / small[name]),
    })),
  );
  console.log('Key press to verdict, in the marathon (target: frame 1)');
  const summarise = (all: Latency[]): object => ({
    answers: all.length,
    'worst frame': Math.max(...all.map(({ frames }) => frames)),
    'median ms': rounded(median(all.map(({ ms }) => ms)), 1),
    'p99 ms': rounded(
      percentile(
        all.map(({ ms }) => ms),
        0.99,
      ),
      1,
    ),
  });
  console.table({ '1,000': summarise(small.latencies), '10,000': summarise(large.latencies) });
}

function measure(size: number): Promise<Times> {
  return withProcess('dist/cli/main.js', ADMIN_ENV, (url) =>
    withFolder(async (folder) => {
      const admin = await new Client(`${url}api/`).signIn('admin/session', ADMIN_CREDENTIALS);
      const questions = sampleQuestions(size);
      const publish = (some: readonly Question[]): Promise<unknown> =>
        admin.post(`admin/courses/${COURSE}/questions/import`, some);
      await admin.post('admin/courses', { courseId: COURSE, names: [{ title: 'Large' }] });
      for (let start = 0; start < size; start += SMALL) {
        await publish(questions.slice(start, start + SMALL));
      }
      const open = (page: Page): Promise<number> =>
        timeOpening(page, url, size * ANSWERS_PER_QUESTION);

      const key = progressKey((await admin.get<Course>(`courses/${COURSE}`)).body);
      await withProfile(folder, (page) => importAnswers(page, url, folder, questions, key));
      const first = await withProfile(folder, open);
      return withProfile(folder, async (page) => {
        const openings: number[] = [];
        const afterEdits: number[] = [];
        while (openings.length < OPENINGS) {
          await publish([{ ...questions[0]!, ticket: openings.length + 1 }]);
          afterEdits.push(await open(page));
          openings.push(await open(page));
        }
        const latencies = await timeAnswers(page, url);
        return { opening: median(openings), edited: median(afterEdits), first, latencies };
      });
    }),
  );
}

async function importAnswers(
  page: Page,
  url: string,
  folder: string,
  questions: readonly Question[],
  courseKey: string,
): Promise<void> {
  const random = new Random(1);
  const length = questions.length * ANSWERS_PER_QUESTION;
  const start = Date.now() - length * MS_BETWEEN_ANSWERS;
  const events = Array.from({ length }, (_, seq): ProgressEvent => {
    const fields = { question: random.sample(questions, 1)[0]!.id, right: random.int(0, 3) > 0 };
    const stamp = {
      device: 'bench',
      seq,
      at: start + seq * MS_BETWEEN_ANSWERS,
      zone: 0,
      seconds: 9,
    };
    return { ...studyDraft('study.answer', courseKey, fields), ...stamp };
  });
  const file = join(folder, 'progress.json');
  writeFileSync(file, writeProgress({ events, lists: [] }).join(''));
  await page.goto(`${url}progress`);
  await page.getByLabel('Import').setInputFiles(file);
  await page.getByRole('button', { name: 'Add it' }).click({ timeout: LONG_TIMEOUT_MS });
  await page.getByText('Imported.').waitFor({ timeout: LONG_TIMEOUT_MS });
}

/** Gives the milliseconds from navigation until the course's home shows the number of answers. */
async function timeOpening(page: Page, url: string, answers: number): Promise<number> {
  await page.goto(`${url}study/${COURSE}`, { waitUntil: 'commit' });
  const ms = await timeUntilSummaryShows(page, `Answers${answers.toLocaleString('en')}`);
  // A real learner stays long enough for the page to store its copy of the course.
  await sleep(2000);
  return ms;
}

async function timeAnswers(page: Page, url: string): Promise<Latency[]> {
  await page.goto(`${url}study/${COURSE}/test/marathon`);
  await page.locator('.option').first().waitFor();
  await page.evaluate(recordLatencies);
  for (let count = 0; count < ANSWERS_TIMED; count++) {
    for (const key of ['1', 'Enter']) await page.keyboard.press(key, { delay: MS_BETWEEN_KEYS });
  }
  return page.evaluate(() => latencies);
}

/** Runs in the page, and records how soon the verdict is shown after each press of the key 1. */
function recordLatencies(): void {
  const log: Latency[] = [];
  Object.assign(window, { latencies: log });
  const watch = ({ key, timeStamp }: KeyboardEvent): void => {
    let frames = 0;
    if (key !== '1') return;
    requestAnimationFrame(function check(): void {
      frames += 1;
      const isShown = document.querySelector('.verdict') !== null;
      if (isShown || frames === 10) log.push({ frames, ms: performance.now() - timeStamp });
      else requestAnimationFrame(check);
    });
  };
  window.addEventListener('keydown', watch, { capture: true });
}
