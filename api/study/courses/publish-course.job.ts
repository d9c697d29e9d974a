import { isDeepStrictEqual } from 'node:util';
import { constants } from 'node:zlib';
import type { EntityManager } from 'typeorm';
import {
  type Course,
  CourseIndex,
  decodeSpaces,
  pictureKey,
  picturesOfEntry,
  picturesOfQuestion,
  signsIn,
  type Ticket,
} from '../../../engine/study';
import { type CompressedResponse, compressResponse } from '../../platform/http/compressed-response';
import { defineJob, type JobContext } from '../../platform/workers/job';
import { findCourse } from '../tables/course-rows';
import { CourseRow } from '../tables/course.entity';
import { readEntries } from '../tables/entry-rows';
import { livePictures } from '../tables/picture-rows';
import { QuestionRow } from '../tables/question.entity';
import { readBankWords } from './bank-words';
import { divideCourse } from './divide-course';
import { keepTickets } from './keep-tickets';

type CourseRevision = Record<'id' | 'revision', string>;

interface PartsRequest extends CourseRevision {
  /** The server has the parts with these digests already, so they are not compressed again. */
  readonly kept: ReadonlySet<string>;
}

interface PublishedParts {
  readonly outline: CompressedResponse;
  readonly digests: readonly string[];
  readonly newParts: ReadonlyMap<string, CompressedResponse>;
}

// There are two jobs, so that a page which needs one part does not wait while the whole is compressed.
export const PUBLISH_COURSE = defineJob(__filename, 'short', publishCourse);
export const PUBLISH_PARTS = defineJob(__filename, 'short', publishParts);

async function publishCourse(
  wanted: CourseRevision,
  context: JobContext,
): Promise<CompressedResponse> {
  const { course } = await buildCourse(wanted, context);
  return compressResponse(JSON.stringify(course));
}

async function publishParts(wanted: PartsRequest, context: JobContext): Promise<PublishedParts> {
  const { course, divided } = await buildCourse(wanted, context);
  const outline = { ...course, questions: undefined, handbook: undefined };
  // Most parts are never fetched, so little time is spent on each.
  const newParts = divided
    .filter(({ digest }) => !wanted.kept.has(digest))
    .map(
      async ({ digest, json }) =>
        [digest, await compressResponse(json, { level: constants.Z_BEST_SPEED })] as const,
    );
  return {
    outline: await compressResponse(JSON.stringify(outline)),
    digests: divided.map(({ digest }) => digest),
    newParts: new Map(await Promise.all(newParts)),
  };
}

/** Builds a course as learners get it. Nothing of an unpublished question is included. */
async function buildCourse(
  { id, revision }: CourseRevision,
  { database }: JobContext,
): Promise<{ course: Course; divided: ReturnType<typeof divideCourse> }> {
  const { manager } = await database();
  const row = await findCourse(manager, id);
  const course = await readCourse(manager, row, revision);
  const tickets = await updateTickets(manager, row, course);
  const divided = divideCourse(course);
  const parts = divided.map(({ field, size, digest }) => ({ field, size, digest }));
  return { course: { ...course, tickets, parts }, divided };
}

async function readCourse(
  manager: EntityManager,
  { id, settings, identity }: CourseRow,
  revision: string,
): Promise<Course> {
  const where = { course: id, status: 'published' } as const;
  const select = { id: true, version: true, topic: true, body: true };
  const rows = await manager.find(QuestionRow, { select, where, order: { id: 'ASC' } });
  const questions = rows.map(({ body, version }) => ({ ...body, version }));
  const handbook = (await readEntries(manager, id)).map(({ body }) => body);
  const signs = signsIn(handbook);
  const names = [
    ...questions.flatMap((question) => picturesOfQuestion(question, signs)),
    ...handbook.flatMap(picturesOfEntry),
  ];
  const shownPictures = new Set(names.map(pictureKey));
  const askedTopics = new Set(rows.map((row) => row.topic));
  return {
    id,
    revision,
    ...(identity !== null && { identity }),
    ...settings,
    questions,
    handbook,
    topics: settings.topics.filter((topic) => settings.fromBank || askedTopics.has(topic.id)),
    pictures: (await livePictures(manager, id))
      .filter(({ name }) => shownPictures.has(name) || shownPictures.has(decodeSpaces(name)))
      .map(({ name, digest }) => ({ key: name, digest })),
    ...(settings.fromBank && { bank: await readBankWords(manager) }),
  };
}

async function updateTickets(
  manager: EntityManager,
  { id, revision }: CourseRow,
  course: Course,
): Promise<Ticket[]> {
  const stored = await manager.findOne(CourseRow, {
    where: { id },
    select: { id: true, tickets: true },
  });
  const tickets = keepTickets(new CourseIndex(course).items, stored?.tickets ?? []);
  if (isDeepStrictEqual(tickets, stored?.tickets)) return tickets;
  // A failed write is ignored, because a full disk must not keep learners from the course. The next
  // tickets are then based on the last ones that were stored.
  await manager.update(CourseRow, { id, revision }, { tickets }).catch(() => undefined);
  return tickets;
}
