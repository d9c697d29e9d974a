import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { DataSource } from 'typeorm';
import { Account, NO_PASSWORD } from '../../api/accounts/account.entity';
import { newAccount } from '../../api/accounts/new-account';
import { Assignment } from '../../api/classes/tables/assignment.entity';
import { Attempt } from '../../api/classes/tables/attempt.entity';
import { ClassTest } from '../../api/classes/tables/class-test.entity';
import { Member } from '../../api/classes/tables/member.entity';
import { SchoolClass } from '../../api/classes/tables/school-class.entity';
import { unstartedAttempt } from '../../api/classes/tests/attempt-state';
import { Random } from '../../engine/core/random';
import { DAY_MS, HOUR_MS } from '../../engine/core/time';
import { REVIEW_EVENT } from '../../engine/memory/review';
import { wallDayOf } from '../../formats/time-zone';
import { ADMIN_ENV } from '../launch';
import { type Backend, withDatabase, withServer } from '../service/backends';
import type { Client } from '../service/client';
import { median, rounded } from '../statistics';
import { addClass, addTeacher, type BenchClass, listUnits, pupilNames, timeIn } from './school';

const CLASS_SIZE = 30;
const SCHOOL_WEEKS = 36;
const ASSIGNMENTS_PER_WEEK = 2;
const REVIEWS_PER_WEEK = 250;
const WEEK_MS = 7 * DAY_MS;
const SAMPLES = 300;

/** Measures a class's report with a year of work against a week's, and in a large school against a small one. */
export function reportClassReport(backend: Backend): Promise<void> {
  return withDatabase(backend, ({ env, dataSource }) =>
    withServer({ ...env, ...ADMIN_ENV }, async (guest) => {
      const teacher = await addTeacher(guest);
      const week = await addBusyClass(guest, teacher, dataSource, 1);
      const year = await addBusyClass(guest, teacher, dataSource, SCHOOL_WEEKS);
      await copyClass(dataSource, year, week, 8);
      const [weekMs, yearMs] = await timeReports(teacher, [week, year]);
      await copyClass(dataSource, year, week, 90);
      const [, largeMs] = await timeReports(teacher, [week, year]);
      console.log(
        `\nA class's report on ${backend.name}, with ${await dataSource.manager.count(Member)} members in the end`,
      );
      console.table([
        {
          measure: "A year's work, against a week's",
          ms: rounded(yearMs!),
          'baseline, ms': rounded(weekMs!),
          ratio: rounded(yearMs! / weekMs!),
        },
        {
          measure: '3,000 pupils, against 300',
          ms: rounded(largeMs!),
          'baseline, ms': rounded(yearMs!),
          ratio: rounded(largeMs! / yearMs!),
        },
      ]);
    }),
  );
}

/** The reports take turns, so that they share any noise. */
async function timeReports(teacher: Client, classes: readonly BenchClass[]): Promise<number[]> {
  const times = classes.map((): number[] => []);
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const [place, { path }] of classes.entries())
      times[place]!.push((await teacher.get(`${path}/report`)).ms);
  }
  return times.map(median);
}

/** Makes a class that has had two assignments and one test in each week, with all its pupils' reviews. */
async function addBusyClass(
  guest: Client,
  teacher: Client,
  { manager }: DataSource,
  weeks: number,
): Promise<BenchClass> {
  const made = await addClass(teacher, pupilNames(CLASS_SIZE));
  const units = await listUnits();
  const start = Date.now() - weeks * WEEK_MS;
  await manager.update(Member, { classId: made.id }, { since: new Date(start) });
  const members = await manager.findBy(Member, { classId: made.id, role: 'pupil' });
  for (let week = 0; week < weeks; week++) {
    const end = start + (week + 1) * WEEK_MS;
    const { source } = units[week * ASSIGNMENTS_PER_WEEK]!;
    for (const unit of units.slice(
      week * ASSIGNMENTS_PER_WEEK,
      (week + 1) * ASSIGNMENTS_PER_WEEK,
    )) {
      const { body } = await teacher.post<{ id: number }>(`${made.path}/assignments`, {
        source: unit.source,
        goal: 'recall',
        dueDay: '2099-01-01',
      });
      await manager.update(Assignment, body.id, {
        setAt: new Date(end - WEEK_MS),
        dueDay: wallDayOf(end, 'UTC'),
        version: 2,
      });
    }
    const { body } = await teacher.post<{ id: number }>(`${made.path}/tests`, {
      source,
      count: 20,
      language: 'uz',
      minutes: 15,
      closesAt: timeIn(HOUR_MS),
    });
    await manager.update(ClassTest, body.id, {
      opensAt: new Date(end - HOUR_MS),
      closesAt: new Date(end),
    });
    await manager.insert(
      Attempt,
      members.map(({ id }) => ({
        ...unstartedAttempt(body.id, id, new Date(end)),
        startedAt: new Date(end - HOUR_MS),
        rightCount: id % 20,
      })),
    );
  }
  for (const [place, card] of made.cards.entries()) {
    const pupil = await guest.withAddress(place).signIn('session/card', card);
    const random = new Random(place);
    for (let week = 0; week < weeks; week++) {
      const words = units
        .slice(week * ASSIGNMENTS_PER_WEEK, (week + 1) * ASSIGNMENTS_PER_WEEK)
        .flatMap((unit) => unit.words);
      const events = Array.from({ length: REVIEWS_PER_WEEK }, (_, count) => ({
        ...REVIEW_EVENT,
        device: `week-${week}`,
        seq: count + 1,
        seconds: 8,
        at: Math.floor(start + (week + count / REVIEWS_PER_WEEK) * WEEK_MS),
        word: random.pick(words),
        clue: 'meaning',
        help: 'none',
        outcome: random.int(0, 4) > 0 ? 'right' : 'wrong',
      }));
      await pupil.post(`accounts/${card.id}/events`, { events });
    }
  }
  while ((await teacher.get<{ isUpdating: boolean }>(`${made.path}/report`)).body.isUpdating)
    await setTimeout(500);
  return made;
}

/** Adds classes that have a year's results and attempts. Their pupils have a week's events, which keeps the set-up short. */
async function copyClass(
  dataSource: DataSource,
  year: BenchClass,
  week: BenchClass,
  copies: number,
): Promise<void> {
  const { manager: reader } = dataSource;
  const members = await reader.findBy(Member, { classId: year.id, role: 'pupil' });
  const assignments = await reader.findBy(Assignment, { classId: year.id });
  const tests = await reader.findBy(ClassTest, { classId: year.id });
  for (let copy = 0; copy < copies; copy++) {
    await dataSource.transaction(async (manager) => {
      const code = randomBytes(4).toString('hex');
      const { id: classId } = await manager.save(SchoolClass, {
        name: code,
        code,
        timeZone: 'UTC',
        isArchived: false,
      });
      for (const member of members) {
        const account = newAccount(
          { name: randomBytes(8).toString('hex'), passwordHash: NO_PASSWORD },
          new Date(),
        );
        await manager.insert(Account, account);
        await manager.insert(
          Member,
          Object.assign(new Member(), member, { id: undefined, classId, accountId: account.id }),
        );
        await manager.query(
          'INSERT INTO synced_event (account_id, position, mark, name, bytes, body) SELECT ?, position, mark, name, bytes, body FROM synced_event WHERE account_id = ?',
          [account.id, week.cards[0]!.id],
        );
      }
      for (const row of assignments)
        await manager.insert(
          Assignment,
          Object.assign(new Assignment(), row, { id: undefined, classId }),
        );
      for (const row of tests)
        await manager.insert(
          ClassTest,
          Object.assign(new ClassTest(), row, { id: undefined, classId, questions: [] }),
        );
      await manager.query(
        `INSERT INTO assignment_result (assignment_id, member_id, version, percent, remaining, words)
         SELECT a.id, m.id, a.version, 50, '[]', ? FROM assignment a JOIN class_member m ON m.class_id = a.class_id WHERE a.class_id = ?`,
        [JSON.stringify(Array(20).fill(['learning', 0])), classId],
      );
      await manager.query(
        `INSERT INTO test_attempt (test_id, member_id, seed, started_at, ends_at, extra_minutes, right_count, answers)
         SELECT t.id, m.id, 1, t.opens_at, t.closes_at, 0, 10, '{}' FROM class_test t JOIN class_member m ON m.class_id = t.class_id WHERE t.class_id = ?`,
        [classId],
      );
    });
    // SQLite's driver never yields, and the client must see that the server closes idle connections.
    await setTimeout(10);
  }
}
