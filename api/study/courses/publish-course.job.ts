import { isDeepStrictEqual } from 'node:util';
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

/** This is the whole course, with its outline and its parts under their digests. */
export interface PublishedCourse extends CompressedResponse {
  readonly outline: CompressedResponse;
  readonly parts: ReadonlyMap<string, CompressedResponse>;
}

export const PUBLISH_COURSE = defineJob(__filename, 'short', publishCourse);

/** Builds a course as learners get it. Nothing of an unpublished question is included. */
async function publishCourse(
  { id, revision }: Record<'id' | 'revision', string>,
  { database }: JobContext,
): Promise<PublishedCourse> {
  const { manager } = await database();
  const row = await findCourse(manager, id);
  const course = await readCourse(manager, row, revision);
  const tickets = await updateTickets(manager, row, course);
  const divided = divideCourse(course);
  const parts = divided.map(({ field, size, digest }) => ({ field, size, digest }));
  const outline = { ...course, tickets, parts, questions: undefined, handbook: undefined };
  const [whole, compressedOutline, ...compressedParts] = await Promise.all([
    compressResponse(JSON.stringify({ ...course, tickets, parts })),
    compressResponse(JSON.stringify(outline)),
    ...divided.map(({ json }) => compressResponse(json)),
  ]);
  return {
    ...whole,
    outline: compressedOutline,
    parts: new Map(parts.map(({ digest }, place) => [digest, compressedParts[place]!])),
  };
}

async function readCourse(
  manager: EntityManager,
  { id, settings, identity }: CourseRow,
  revision: string,
): Promise<Course> {
  const where = { course: id, status: 'published' } as const;
  const rows = await manager.find(QuestionRow, { where, order: { id: 'ASC' } });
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
