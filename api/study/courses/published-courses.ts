import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DataSource } from 'typeorm';
import {
  type Course,
  idOfWord,
  pictureKey,
  picturesIn,
  picturesOf,
  signsIn,
} from '../../../engine/study';
import { readEntries } from '../handbook/entry-rows';
import { livePictures } from '../pictures/picture-rows';
import { QuestionRow } from '../questions/question.entity';
import { BankPart } from './bank-part';
import type { CourseSummary } from './course.dto';
import type { CourseRow } from './course.entity';
import { Courses } from './courses';

const COPIES_KEPT = 8;

export interface Published {
  /** A `Course`. */
  readonly json: Buffer;
  /** Of its written questions and its words. */
  readonly ids: ReadonlySet<string>;
}

/** Courses as learners get them: nothing of a question that is not published. */
@Injectable()
export class PublishedCourses {
  /** By course. A whole class asks at once, and all wait for one reading. */
  private readonly copies = new LRUCache<string, { revision: string; copy: Promise<Published> }>({
    max: COPIES_KEPT,
  });

  constructor(
    private readonly dataSource: DataSource,
    private readonly courses: Courses,
    private readonly bank: BankPart,
  ) {}

  async list(): Promise<CourseSummary[]> {
    const summarise = async (course: CourseRow): Promise<CourseSummary> => {
      const { names, isSample } = course.settings;
      const revision = await this.revisionOf(course);
      return { id: course.id, names, isSample, revision, identity: course.identity ?? undefined };
    };
    return Promise.all((await this.courses.all()).filter(({ isOpen }) => isOpen).map(summarise));
  }

  async find(id: string): Promise<Published> {
    const course = await this.courses.findOpen(id);
    const revision = await this.revisionOf(course);
    const kept = this.copies.get(id);
    if (kept?.revision === revision) return kept.copy;
    const copy = this.read(course, revision).then(publish);
    this.copies.set(id, { revision, copy });
    copy.catch(() => this.copies.delete(id));
    return copy;
  }

  private async revisionOf({ revision, settings }: CourseRow): Promise<string> {
    return settings.fromBank ? `${revision}.${await this.bank.revision()}` : revision;
  }

  private async read({ id, settings, identity }: CourseRow, revision: string): Promise<Course> {
    const { manager } = this.dataSource;
    const where = { course: id, status: 'published' } as const;
    const rows = await manager.find(QuestionRow, { where, order: { id: 'ASC' } });
    const questions = rows.map(({ body, version }) => ({ ...body, version }));
    const handbook = (await readEntries(manager, id)).map(({ body }) => body);
    const signs = signsIn(handbook);
    const names = [
      ...questions.flatMap((question) => picturesOf(question, signs)),
      ...handbook.flatMap(picturesIn),
    ];
    const [shown, asked] = [new Set(names.map(pictureKey)), new Set(rows.map((row) => row.topic))];
    return {
      ...{ id, revision, ...settings, questions, handbook },
      ...(identity !== null && { identity }),
      topics: settings.topics.filter((topic) => settings.fromBank || asked.has(topic.id)),
      pictures: (await livePictures(manager, id))
        .filter(({ name }) => shown.has(name))
        .map(({ name, digest }) => ({ key: name, digest })),
      ...(settings.fromBank && { bank: await this.bank.read() }),
    };
  }
}

function publish(course: Course): Published {
  const words = course.bank?.words.map(({ word }) => idOfWord(word)) ?? [];
  const ids = new Set([...course.questions.map(({ id }) => id), ...words]);
  return { json: Buffer.from(JSON.stringify(course)), ids };
}
