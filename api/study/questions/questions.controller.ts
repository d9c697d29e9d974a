import {
  Body,
  Controller,
  Get,
  HttpCode,
  HttpStatus,
  Param,
  Patch,
  Post,
  Put,
  Query,
} from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { AdminOnly } from '../../admin/admin.guard';
import { Journal } from '../../admin/journal';
import { FileBytes } from '../../platform/http/large-body';
import { ApiPageOf, type Page, PageQuery } from '../../platform/http/paging';
import { Slow } from '../../platform/http/route-limits';
import { From, type Visitor } from '../../platform/http/visitor';
import { Workers } from '../../platform/workers/workers';
import { CHECK_QUESTION } from '../check-record.job';
import { CourseParams, PartParams, RecordBody } from '../shapes.dto';
import {
  ManagedQuestion,
  QuestionRequest,
  QuestionsQuery,
  RestoreRequest,
  StatusRequest,
  StatusResponse,
  VersionResponse,
} from './question.dto';
import { QuestionsService } from './questions.service';

@Controller('admin/courses/:courseId/questions')
export class QuestionsController {
  constructor(
    private readonly questions: QuestionsService,
    private readonly journal: Journal,
    private readonly workers: Workers,
  ) {}

  @Get()
  @AdminOnly()
  @ApiOperation({ summary: "A course's written questions, with their error rates" })
  @ApiPageOf(ManagedQuestion)
  list(
    @Param() { courseId }: CourseParams,
    @Query() query: QuestionsQuery,
  ): Promise<Page<ManagedQuestion>> {
    return this.questions.list(courseId, query);
  }

  @Get(':serial')
  @AdminOnly()
  @ApiOperation({ summary: 'One question' })
  @ApiOkResponse({ type: ManagedQuestion })
  find(@Param() { courseId, serial }: PartParams): Promise<ManagedQuestion> {
    return this.questions.find(courseId, serial);
  }

  @Post()
  @AdminOnly()
  @RecordBody(QuestionRequest)
  @ApiOperation({ summary: 'Add a question' })
  @ApiCreatedResponse({ type: ManagedQuestion })
  async add(
    @Param() { courseId }: CourseParams,
    @FileBytes() body: Buffer,
    @From() visitor: Visitor,
  ): Promise<ManagedQuestion> {
    const { record } = await this.workers.runOnBody(CHECK_QUESTION, { body });
    const question = await this.questions.add(courseId, record);
    await this.journal.note(visitor, 'addQuestion', `${courseId}: ${question.id}`);
    return question;
  }

  @Put(':serial')
  @AdminOnly()
  @RecordBody(QuestionRequest)
  @ApiOperation({ summary: 'Replace a question. What it was is kept as a version' })
  @ApiOkResponse({ type: ManagedQuestion })
  async replace(
    @Param() { courseId, serial }: PartParams,
    @FileBytes() body: Buffer,
    @From() visitor: Visitor,
  ): Promise<ManagedQuestion> {
    const { record, options } = await this.workers.runOnBody(CHECK_QUESTION, { body });
    const question = await this.questions.replace(courseId, serial, record, options);
    await this.journal.note(visitor, 'editQuestion', `${courseId}: ${question.id}`);
    return question;
  }

  @Patch()
  @AdminOnly()
  @Slow()
  @ApiOperation({ summary: 'Move questions to a status' })
  @ApiOkResponse({ type: StatusResponse })
  async setStatus(
    @Param() { courseId }: CourseParams,
    @Body() request: StatusRequest,
    @From() visitor: Visitor,
  ): Promise<StatusResponse> {
    const response = await this.questions.setStatus(courseId, request);
    const change = `${courseId}: ${response.changed} → ${request.status}`;
    if (!request.dryRun) await this.journal.note(visitor, 'moveQuestions', change);
    return response;
  }

  @Get(':serial/versions')
  @AdminOnly()
  @ApiOperation({ summary: "A question's earlier versions, newest first" })
  @ApiPageOf(VersionResponse)
  versions(
    @Param() { courseId, serial }: PartParams,
    @Query() query: PageQuery,
  ): Promise<Page<VersionResponse>> {
    return this.questions.versions(courseId, serial, query);
  }

  @Post(':serial/restore')
  @AdminOnly()
  @HttpCode(HttpStatus.OK)
  @ApiOperation({ summary: 'Bring an earlier version back, as a new one' })
  @ApiOkResponse({ type: ManagedQuestion })
  async restore(
    @Param() { courseId, serial }: PartParams,
    @Body() request: RestoreRequest,
    @From() visitor: Visitor,
  ): Promise<ManagedQuestion> {
    const question = await this.questions.restore(courseId, serial, request);
    await this.journal.note(
      visitor,
      'restoreQuestion',
      `${courseId}: ${question.id} #${request.version}`,
    );
    return question;
  }
}
