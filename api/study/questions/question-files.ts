import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { type QuestionsFile, writeQuestions } from '../../../formats/study/questions-file';
import { Clock } from '../../platform/clock';
import { Courses } from '../courses/courses';
import { applyImport, planImport, type QuestionPlan } from './question-import';
import { readQuestionRows, withStatus } from './question-rows';

/** Import and export, for the admin's routes and the command alike. */
@Injectable()
export class QuestionFiles {
  constructor(
    private readonly dataSource: DataSource,
    private readonly courses: Courses,
    private readonly clock: Clock,
  ) {}

  /** All of it, or none. */
  async import(id: string, file: QuestionsFile, dryRun: boolean): Promise<QuestionPlan> {
    if (dryRun) return planImport(this.dataSource.manager, await this.courses.find(id), file);
    return this.courses.edit(id, async (manager, course) => {
      const plan = await planImport(manager, course, file);
      await applyImport(manager, course, plan, this.clock.now());
      return plan;
    });
  }

  /** As CSV. The questions that are made from the word bank are not in it. */
  async export(id: string): Promise<string> {
    await this.courses.find(id);
    return writeQuestions((await readQuestionRows(this.dataSource.manager, id)).map(withStatus));
  }
}
