import { Injectable, Logger, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource, IsNull } from 'typeorm';
import { type CompressedResponse, ResponseCache } from '../../platform/http/compressed-response';
import { messageOf } from '../../platform/startup-error';
import { Workers } from '../../platform/workers/workers';
import { CourseRow } from '../tables/course.entity';
import { BankWords } from './bank-words';
import type { CourseSummary } from './course.dto';
import { Courses } from './courses';
import { PUBLISH_COURSE, PUBLISH_PARTS } from './publish-course.job';

/** Whole courses may take this much, and their parts as much again. */
const CACHED_MEGABYTES = 48;

/** This is a course's outline, with its parts under their digests. */
interface DividedCourse extends CompressedResponse {
  readonly parts: ReadonlyMap<string, CompressedResponse>;
}

/** Serves courses to learners. A whole class asks at once, so its requests share one build. */
@Injectable()
export class PublishedCourses implements OnApplicationBootstrap {
  private readonly logger = new Logger(PublishedCourses.name);
  private readonly answers = new ResponseCache(CACHED_MEGABYTES);
  private readonly divided = new ResponseCache<DividedCourse>(CACHED_MEGABYTES, (course) =>
    [course, ...course.parts.values()].reduce((bytes, { gzipped }) => bytes + gzipped.length, 0),
  );

  constructor(
    private readonly dataSource: DataSource,
    private readonly courses: Courses,
    private readonly bank: BankWords,
    private readonly workers: Workers,
  ) {}

  /**
   * Stores the tickets of each course that has none stored, which happens in an older database.
   * This runs at start-up, before an edit can move the questions that learners know.
   */
  async onApplicationBootstrap(): Promise<void> {
    for (const course of await this.dataSource.manager.findBy(CourseRow, { tickets: IsNull() })) {
      await this.publish(course).catch((error: unknown) => {
        this.logger.warn(`Cannot read the course "${course.id}": ${messageOf(error)}.`);
      });
    }
  }

  async list(): Promise<CourseSummary[]> {
    const summarise = async (course: CourseRow): Promise<CourseSummary> => {
      const { names, isSample } = course.settings;
      const revision = await this.revisionOf(course);
      return { id: course.id, names, isSample, revision, identity: course.identity ?? undefined };
    };
    return Promise.all((await this.courses.all()).filter(({ isOpen }) => isOpen).map(summarise));
  }

  /** Gives an open course as the compressed JSON of a `Course`. */
  async find(id: string): Promise<CompressedResponse> {
    return this.publish(await this.courses.findOpen(id));
  }

  async findDivided(id: string): Promise<DividedCourse> {
    const revision = await this.revisionOf(await this.courses.findOpen(id));
    return this.divided.get(id, revision, async (older) => {
      const kept = older?.parts ?? new Map<string, CompressedResponse>();
      const request = { id, revision, kept: new Set(kept.keys()) };
      const { outline, digests, newParts } = await this.workers.run(PUBLISH_PARTS, request);
      const partOf = (digest: string): CompressedResponse =>
        kept.get(digest) ?? newParts.get(digest)!;
      return { ...outline, parts: new Map(digests.map((digest) => [digest, partOf(digest)])) };
    });
  }

  private async publish(course: CourseRow): Promise<CompressedResponse> {
    const { id } = course;
    const revision = await this.revisionOf(course);
    return this.answers.get(id, revision, () => this.workers.run(PUBLISH_COURSE, { id, revision }));
  }

  private async revisionOf({ revision, settings }: CourseRow): Promise<string> {
    return settings.fromBank ? `${revision}.${await this.bank.revision()}` : revision;
  }
}
