import { Controller, Get, Param, StreamableFile } from '@nestjs/common';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { Public } from '../../platform/http/access';
import { CourseParams } from '../shapes.dto';
import { CourseResponse, CourseSummary } from './course.dto';
import { PublishedCourses } from './published-courses';

@Controller('courses')
export class CoursesController {
  constructor(private readonly courses: PublishedCourses) {}

  @Get()
  @Public()
  @ApiOperation({ summary: "Study's courses" })
  @ApiOkResponse({ type: [CourseSummary] })
  list(): Promise<CourseSummary[]> {
    return this.courses.list();
  }

  @Get(':courseId')
  @Public()
  @ApiOperation({ summary: 'All of a course that is published, for a page to keep' })
  @ApiOkResponse({ type: CourseResponse })
  async find(@Param() { courseId }: CourseParams): Promise<StreamableFile> {
    const { json } = await this.courses.find(courseId);
    return new StreamableFile(json, { type: 'application/json; charset=utf-8' });
  }
}
