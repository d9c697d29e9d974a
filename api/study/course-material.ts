import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { type Name, progressKey } from '../../engine/study';
import { Workers } from '../platform/workers/workers';
import { Courses } from './courses/courses';
import {
  DRAW_QUESTIONS,
  type DrawnQuestions,
  type QuestionDraw,
} from './courses/draw-questions.job';
import { PublishedCourses } from './courses/published-courses';
import { CourseRow } from './tables/course.entity';

/** Gives Classes what it needs of an open course, to set homework or a test. */
@Injectable()
export class CourseMaterial {
  constructor(
    private readonly dataSource: DataSource,
    private readonly courses: Courses,
    private readonly published: PublishedCourses,
    private readonly workers: Workers,
  ) {}

  async describe(id: string): Promise<{ key: string; names: readonly Name[]; tickets: number[] }> {
    // Publishing brings the stored tickets up to date.
    await this.published.find(id);
    const { settings, identity } = await this.courses.findOpen(id);
    const row = await this.dataSource.manager.findOne(CourseRow, {
      where: { id },
      select: { id: true, tickets: true },
    });
    const tickets = (row?.tickets ?? []).map(({ number }) => number);
    return {
      key: progressKey({ id, identity: identity ?? undefined }),
      names: settings.names,
      tickets,
    };
  }

  async drawQuestions(draw: QuestionDraw): Promise<DrawnQuestions> {
    await this.courses.findOpen(draw.id);
    return this.workers.run(DRAW_QUESTIONS, draw);
  }
}

export type { DrawnQuestions };
