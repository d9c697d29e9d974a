import {
  Controller,
  Delete,
  Get,
  HttpCode,
  HttpStatus,
  Param,
  Post,
  Put,
  Query,
} from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { AdminOnly } from '../../admin/admin.guard';
import { Journal } from '../../admin/journal';
import { FileBytes } from '../../platform/http/large-body';
import { Slow } from '../../platform/http/route-limits';
import { VersionQuery } from '../../platform/http/versioned-edit';
import { From, type Visitor } from '../../platform/http/visitor';
import { createPause } from '../../platform/workers/slices';
import { Workers } from '../../platform/workers/workers';
import { CHECK_COURSE, CHECK_NEW_COURSE } from '../check-record.job';
import { CourseParams, RecordBody } from '../shapes.dto';
import { CourseRequest, ManagedCourse, NewCourseRequest } from './course.dto';
import { Courses } from './courses';

@Controller('admin/courses')
export class AdminCoursesController {
  constructor(
    private readonly courses: Courses,
    private readonly journal: Journal,
    private readonly workers: Workers,
  ) {}

  @Get()
  @AdminOnly()
  @ApiOperation({ summary: 'Every course, with its settings and counts' })
  @ApiOkResponse({ type: [ManagedCourse] })
  async list(): Promise<ManagedCourse[]> {
    const pause = createPause();
    const described: ManagedCourse[] = [];
    for (const course of await this.courses.all()) {
      described.push(await this.courses.describe(course));
      await pause();
    }
    return described;
  }

  @Post()
  @AdminOnly()
  @RecordBody(NewCourseRequest)
  @ApiOperation({ summary: 'Add a course. All but its id and names have a default' })
  @ApiCreatedResponse({ type: ManagedCourse })
  async create(@FileBytes() body: Buffer, @From() visitor: Visitor): Promise<ManagedCourse> {
    const { record, options } = await this.workers.runOnBody(CHECK_NEW_COURSE, { body });
    const { courseId, isOpen } = options;
    await this.courses.create(courseId, record, isOpen);
    await this.journal.note(visitor, 'addCourse', courseId);
    return this.courses.describe(await this.courses.find(courseId));
  }

  @Put(':courseId')
  @AdminOnly()
  @RecordBody(CourseRequest)
  @ApiOperation({ summary: "Replace a course's settings" })
  @ApiOkResponse({ type: ManagedCourse })
  async save(
    @Param() { courseId }: CourseParams,
    @FileBytes() body: Buffer,
    @From() visitor: Visitor,
  ): Promise<ManagedCourse> {
    const { record, options } = await this.workers.runOnBody(CHECK_COURSE, { body });
    await this.courses.save(courseId, record, options.isOpen, options.version);
    await this.journal.note(visitor, 'editCourse', courseId);
    return this.courses.describe(await this.courses.find(courseId));
  }

  @Delete(':courseId')
  @AdminOnly()
  @Slow()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Delete a course, with all that is in it' })
  async delete(
    @Param() { courseId }: CourseParams,
    @Query() { version }: VersionQuery,
    @From() visitor: Visitor,
  ): Promise<void> {
    await this.courses.delete(courseId, version);
    await this.journal.note(visitor, 'deleteCourse', courseId);
  }
}
