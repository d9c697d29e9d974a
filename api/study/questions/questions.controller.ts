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
import { checkQuestion } from '../../../formats/study/question';
import { AdminOnly } from '../../admin/admin.guard';
import { Journal } from '../../admin/journal';
import { ApiPageOf, type Page, PageQuery } from '../../platform/http/paging';
import { From, type Visitor } from '../../platform/http/visitor';
import { checked, CourseParams, PartParams, RecordBody } from '../shapes.dto';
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
  @RecordBody()
  @ApiOperation({ summary: 'Add a question' })
  @ApiCreatedResponse({ type: ManagedQuestion })
  async add(
    @Param() { courseId }: CourseParams,
    @Body() request: QuestionRequest,
    @From() visitor: Visitor,
  ): Promise<ManagedQuestion> {
    const question = await this.questions.add(courseId, checked(checkQuestion, request));
    await this.journal.note(visitor, 'addQuestion', `${courseId}: ${question.id}`);
    return question;
  }

  @Put(':serial')
  @AdminOnly()
  @RecordBody()
  @ApiOperation({ summary: 'Replace a question. What it was is kept as a version' })
  @ApiOkResponse({ type: ManagedQuestion })
  async replace(
    @Param() { courseId, serial }: PartParams,
    @Body() request: QuestionRequest,
    @From() visitor: Visitor,
  ): Promise<ManagedQuestion> {
    const patch = checked(checkQuestion, request);
    const question = await this.questions.replace(courseId, serial, patch, request.version);
    await this.journal.note(visitor, 'editQuestion', `${courseId}: ${question.id}`);
    return question;
  }

  @Patch()
  @AdminOnly()
  @ApiOperation({ summary: 'Move questions to a status' })
  @ApiOkResponse({ type: StatusResponse })
  async setStatus(
    @Param() { courseId }: CourseParams,
    @Body() request: StatusRequest,
    @From() visitor: Visitor,
  ): Promise<StatusResponse> {
    const changed = await this.questions.setStatus(courseId, request);
    await this.journal.note(
      visitor,
      'moveQuestions',
      `${courseId}: ${changed} → ${request.status}`,
    );
    return { changed };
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
    @Body() { version }: RestoreRequest,
    @From() visitor: Visitor,
  ): Promise<ManagedQuestion> {
    const question = await this.questions.restore(courseId, serial, version);
    await this.journal.note(visitor, 'restoreQuestion', `${courseId}: ${question.id} #${version}`);
    return question;
  }
}
