import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import type { Response } from 'express';
import { Public } from '../../platform/http/access';
import { notFound } from '../../platform/http/api-error';
import { sendCompressed } from '../../platform/http/compressed-response';
import { Slow } from '../../platform/http/route-limits';
import { CourseParams } from '../shapes.dto';
import {
  CourseOutlineResponse,
  CoursePartParams,
  CourseResponse,
  CourseSummary,
} from './course.dto';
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
  @Slow()
  @ApiOperation({ summary: 'All of a course that is published, for a page to keep' })
  @ApiOkResponse({ type: CourseResponse })
  async find(@Param() { courseId }: CourseParams, @Res() response: Response): Promise<void> {
    sendCompressed(response, await this.courses.find(courseId));
  }

  @Get(':courseId/outline')
  @Public()
  @Slow()
  @ApiOperation({ summary: 'A course without its questions and its handbook' })
  @ApiOkResponse({ type: CourseOutlineResponse })
  async findOutline(@Param() { courseId }: CourseParams, @Res() response: Response): Promise<void> {
    sendCompressed(response, await this.courses.findDivided(courseId));
  }

  @Get(':courseId/parts/:digest')
  @Public()
  @Slow()
  @ApiOperation({ summary: "The questions or handbook entries of one of a course's parts" })
  @ApiOkResponse({ schema: { type: 'array', items: { type: 'object' } } })
  async findPart(
    @Param() { courseId, digest }: CoursePartParams,
    @Res() response: Response,
  ): Promise<void> {
    const part = (await this.courses.findDivided(courseId)).parts.get(digest);
    if (!part) throw notFound('part');
    sendCompressed(response, part);
  }
}
