import {
  Body,
  Controller,
  Delete,
  Get,
  HttpCode,
  HttpStatus,
  Param,
  Post,
  Put,
} from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { checkCourse } from '../../../formats/study/course';
import { AdminOnly } from '../../admin/admin.guard';
import { Journal } from '../../admin/journal';
import { From, type Visitor } from '../../platform/http/visitor';
import { checked, CourseParams, RecordBody } from '../shapes.dto';
import { CourseRequest, ManagedCourse, NewCourseRequest } from './course.dto';
import { Courses } from './courses';

@Controller('admin/courses')
export class AdminCoursesController {
  constructor(
    private readonly courses: Courses,
    private readonly journal: Journal,
  ) {}

  @Get()
  @AdminOnly()
  @ApiOperation({ summary: 'Every course, with its settings and counts' })
  @ApiOkResponse({ type: [ManagedCourse] })
  async list(): Promise<ManagedCourse[]> {
    return Promise.all((await this.courses.all()).map((course) => this.courses.describe(course)));
  }

  @Post()
  @AdminOnly()
  @RecordBody()
  @ApiOperation({ summary: 'Add a course. All but its id and names have a default' })
  @ApiCreatedResponse({ type: ManagedCourse })
  async create(
    @Body() request: NewCourseRequest,
    @From() visitor: Visitor,
  ): Promise<ManagedCourse> {
    const { courseId, isOpen } = request;
    await this.courses.create(courseId, checked(checkCourse, request), isOpen);
    await this.journal.note(visitor, 'addCourse', courseId);
    return this.courses.describe(await this.courses.find(courseId));
  }

  @Put(':courseId')
  @AdminOnly()
  @RecordBody()
  @ApiOperation({ summary: "Replace a course's settings" })
  @ApiOkResponse({ type: ManagedCourse })
  async save(
    @Param() { courseId }: CourseParams,
    @Body() request: CourseRequest,
    @From() visitor: Visitor,
  ): Promise<ManagedCourse> {
    await this.courses.save(courseId, checked(checkCourse, request), request.isOpen);
    await this.journal.note(visitor, 'editCourse', courseId);
    return this.courses.describe(await this.courses.find(courseId));
  }

  @Delete(':courseId')
  @AdminOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Delete a course, with all that is in it' })
  async delete(@Param() { courseId }: CourseParams, @From() visitor: Visitor): Promise<void> {
    await this.courses.delete(courseId);
    await this.journal.note(visitor, 'deleteCourse', courseId);
  }
}
