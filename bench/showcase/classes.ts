import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import type { DataSource } from 'typeorm';
import { Assignment } from '../../api/classes/tables/assignment.entity';
import { Member } from '../../api/classes/tables/member.entity';
import { PupilSummary } from '../../api/classes/tables/pupil-summary.entity';
import type { PupilTest, TestDetails } from '../../api/classes/tests/test.dto';
import { SyncedEvent } from '../../api/sync/synced-event.entity';
import { Random } from '../../engine/core/random';
import { DAY_MS, HOUR_MS } from '../../engine/core/time';
import { REVIEW_EVENT } from '../../engine/memory/review';
import { wallDayOf } from '../../formats/time-zone';
import {
  addClass,
  addTeacher,
  type BenchClass,
  listUnits,
  TEACHER,
  timeIn,
} from '../classes/school';
import { ADMIN_ENV } from '../launch';
import { withDatabase, withServer } from '../service/backends';
import type { Client } from '../service/client';

const HOST = 'school.example:3000';
const SIZE = { width: 1366, height: 768 };
export const SAMPLE_NAMES =
  'Aziza Bekzod Dilnoza Eldor Farida Gulnora Hasan Iroda Jasur Kamola Laylo Madina Nodir Otabek Parvina Rustam Sardor Temur Umida Zarina Анна Дмитрий Мария Тимур'.split(
    ' ',
  );

interface SampleClass extends BenchClass {
  readonly testId: number;
}

/** Takes the pictures of the teacher's guide, and prints the cards and the reports as PDFs. */
export function takeClassesStills(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  return withDatabase({ name: 'SQLite' }, ({ env, dataSource }) =>
    withServer({ ...env, ...ADMIN_ENV }, async (guest) => {
      const sample = await addSampleClass(guest, dataSource);
      const args = [
        `--host-resolver-rules=MAP ${HOST} ${new URL(guest.url).host}`,
        '--no-proxy-server',
      ];
      const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH, args });
      const newPage = async (): Promise<Page> => {
        const page = await browser.newPage({ viewport: SIZE, locale: 'en-US' });
        await page.goto(`http://${HOST}/class`);
        return page;
      };
      try {
        await tourAsPupil(await newPage(), sample, folder);
        await tourAsTeacher(await newPage(), sample, folder);
      } finally {
        await browser.close();
      }
    }),
  );
}

async function takeStill(
  page: Page,
  folder: string,
  name: string,
  shown: string,
  uses: { guide?: boolean; pdf?: boolean } = {},
): Promise<void> {
  await page.locator(shown).first().waitFor();
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: join(folder, `classes-${name}.png`) });
  if (uses.guide) await page.screenshot({ path: `docs/classes-${name}.jpg`, quality: 70 });
  if (uses.pdf)
    await page.pdf({
      path: join(folder, `classes-${name}.pdf`),
      format: 'A4',
      preferCSSPageSize: true,
    });
}

async function tourAsPupil(page: Page, { cards }: SampleClass, folder: string): Promise<void> {
  await takeStill(page, folder, 'sign-in', '[name=passphrase]');
  await page.keyboard.type(`${cards[0]!.passphrase}\n`);
  await takeStill(page, folder, 'due', '.due li', { guide: true });
  await page.getByRole('link', { name: 'Open the test' }).click();
  await page.getByRole('button', { name: 'Start the test' }).click();
  await takeStill(page, folder, 'writing', '.questions');
}

async function tourAsTeacher(page: Page, { testId }: SampleClass, folder: string): Promise<void> {
  const follow = (name: string): Promise<void> =>
    page.getByRole('link', { name, exact: true }).click();
  const press = (name: string): Promise<void> =>
    page.getByRole('button', { name, exact: true }).last().click();
  await page.getByLabel('Your name').fill(TEACHER.name);
  await page.getByLabel('Password', { exact: true }).fill(TEACHER.password);
  await press('Sign in');
  await takeStill(page, folder, 'list', '.class-cards');
  await page.locator('.class-cards a').click();
  await takeStill(page, folder, 'report', '.report-grid', { guide: true, pdf: true });
  await follow(SAMPLE_NAMES[2]!);
  await takeStill(page, folder, 'pupil', '.paper', { pdf: true });
  await follow('Hard words');
  await page.getByLabel('Words of').selectOption({ index: 1 });
  await takeStill(page, folder, 'words', '.word-grid-report', { guide: true, pdf: true });
  await follow('Homework');
  await press('Set homework');
  await page.getByLabel('Material').selectOption('pack-starter');
  await page.getByLabel('Unit').selectOption({ index: 5 });
  await takeStill(page, folder, 'assign', 'dialog', { guide: true });
  await press('Cancel');
  await follow('Tests');
  await press('New test');
  await page.getByLabel('Material').selectOption('course-driving');
  await takeStill(page, folder, 'new-test', 'dialog .paper');
  await press('Cancel');
  await page.locator(`[href$="tests/${testId}"]`).click();
  await takeStill(page, folder, 'test', '.summary', { guide: true });
  await follow('Settings');
  await takeStill(page, folder, 'settings', '.columns');
  await follow('Pupils');
  await takeStill(page, folder, 'pupils', 'td.actions');
  await press('New cards for all');
  await press('New cards for all');
  await takeStill(page, folder, 'cards', '.sign-in-cards', { guide: true, pdf: true });
}

/** Makes a class whose pupils have done more or less of two assignments and a test. Another of each is open. */
async function addSampleClass(guest: Client, { manager }: DataSource): Promise<SampleClass> {
  const teacher = await addTeacher(guest);
  const made = await addClass(teacher, SAMPLE_NAMES);
  const { path, cards } = made;
  const units = (await listUnits()).slice(3, 6);
  const start = Date.now() - 10 * DAY_MS;
  await manager.updateAll(Member, { since: new Date(start) });
  for (const [place, { source }] of units.entries()) {
    const { body } = await teacher.post<{ id: number }>(`${path}/assignments`, {
      source,
      goal: 'recall',
      dueDay: '2099-01-01',
    });
    await manager.update(Assignment, body.id, {
      setAt: new Date(start),
      dueDay: wallDayOf(start + (3 + 5 * place) * DAY_MS, 'UTC'),
      version: 2,
    });
  }
  const addTest = async (unit: number): Promise<number> =>
    (
      await teacher.post<{ id: number }>(`${path}/tests`, {
        source: units[unit]!.source,
        count: 12,
        language: 'uz',
        minutes: 15,
        closesAt: timeIn(HOUR_MS),
      })
    ).body.id;
  const testId = await addTest(0);
  const { questions } = (await teacher.get<TestDetails>(`${path}/tests/${testId}`)).body;
  const random = new Random(5);
  for (const [place, card] of cards.entries()) {
    const pupil = await guest.signIn('session/card', card);
    const skill = place % 9 === 2 ? 45 : random.int(75, 100);
    const events = units.flatMap(({ words }, unit) => {
      if (unit === 2 && place % 3 !== 1) return [];
      const day = Math.min(9, 1 + 5 * unit + (place === 4 ? 3 : 0));
      return [...words, ...words].map((word, count) => ({
        ...REVIEW_EVENT,
        word,
        clue: 'meaning',
        help: 'none',
        seconds: 20,
        device: `unit-${unit}`,
        seq: count + 1,
        at: start + (day - Number(count < words.length)) * DAY_MS + count,
        outcome: random.int(1, 100) + (word.length > 5 ? 15 : 0) <= skill ? 'right' : 'wrong',
      }));
    });
    await pupil.post(`accounts/${card.id}/events`, { events });
    // The sample's events are sent now, but should look as if each had arrived at once.
    await manager.update(
      SyncedEvent,
      { accountId: card.id },
      { arrivedAt: (): string => 'done_at' },
    );
    if (place % 8 !== 7)
      await writeTest(
        pupil,
        `${path}/tests/${testId}`,
        questions,
        () => random.int(1, 100) <= skill,
        place % 8 !== 5,
      );
  }
  await manager.deleteAll(PupilSummary);
  await addTest(1);
  return { ...made, testId };
}

async function writeTest(
  pupil: Client,
  path: string,
  questions: TestDetails['questions'],
  knows: () => boolean,
  handsIn: boolean,
): Promise<void> {
  const { id, questions: asked } = (await pupil.post<PupilTest>(`${path}/attempt`, {})).body
    .attempt!;
  for (const [position, { text, options }] of asked.entries()) {
    const right = questions.find((question) => question.text === text)!.answers[0]!;
    const wrong = options?.find((option) => option !== right) ?? right.slice(0, -1);
    await pupil.sendRaw(
      'PUT',
      `${path}/attempts/${id}/answers`,
      JSON.stringify({ position, text: knows() ? right : wrong, order: 1 }),
    );
  }
  if (handsIn) await pupil.sendRaw('POST', `${path}/attempts/${id}/hand-in`);
}
