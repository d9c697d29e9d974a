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
import { Journal } from '../../admin/journal';
import type { User } from '../../auth/authenticator';
import { Slow } from '../../platform/http/route-limits';
import { From, type Visitor } from '../../platform/http/visitor';
import { ClassTeacherOnly, CurrentUser, InClass } from '../access/class.guards';
import { ClassTest } from '../tables/class-test.entity';
import { SchoolClass } from '../tables/school-class.entity';
import { TestMaker } from './test-maker';
import {
  AcceptanceRequest,
  AllowanceRequest,
  AttemptParams,
  QuestionWithAnswers,
  TestContent,
  TestDetails,
  TestEdit,
  TestParams,
  TestRequest,
  TestResponse,
  toQuestionWithAnswers,
  toTestResponse,
} from './test.dto';
import { TestsService } from './tests.service';

@Controller('classes/:classId/tests')
export class TestsController {
  constructor(
    private readonly tests: TestsService,
    private readonly maker: TestMaker,
    private readonly journal: Journal,
  ) {}

  @Get()
  @ClassTeacherOnly()
  @ApiOperation({ summary: "A class's tests, with the latest first" })
  @ApiOkResponse({ type: [TestResponse] })
  async list(@InClass() { id }: SchoolClass): Promise<TestResponse[]> {
    return (await this.tests.list(id)).map(toTestResponse);
  }

  @Post('preview')
  @Slow()
  @ClassTeacherOnly()
  @HttpCode(HttpStatus.OK)
  @ApiOperation({ summary: 'The questions that a test would have. Nothing is stored' })
  @ApiOkResponse({ type: [QuestionWithAnswers] })
  async preview(
    @CurrentUser() user: User,
    @InClass() { id }: SchoolClass,
    @Body() content: TestContent,
  ): Promise<QuestionWithAnswers[]> {
    return (await this.maker.make(user, id, content)).questions.map(toQuestionWithAnswers);
  }

  @Post()
  @Slow()
  @ClassTeacherOnly()
  @ApiOperation({ summary: 'Make a test' })
  @ApiCreatedResponse({ type: TestResponse })
  async create(
    @CurrentUser() user: User,
    @InClass() schoolClass: SchoolClass,
    @Body() request: TestRequest,
    @From() visitor: Visitor,
  ): Promise<TestResponse> {
    const test = await this.tests.create(user, schoolClass.id, request);
    await this.note(visitor, 'addTest', schoolClass, test);
    return toTestResponse(test);
  }

  @Get(':testId')
  @ClassTeacherOnly()
  @ApiOperation({ summary: 'A test with its questions, and who has started and finished' })
  @ApiOkResponse({ type: TestDetails })
  watch(@InClass() { id }: SchoolClass, @Param() { testId }: TestParams): Promise<TestDetails> {
    return this.tests.watch(id, testId);
  }

  @Put(':testId')
  @ClassTeacherOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: "Change a test's time and window" })
  async edit(
    @InClass() schoolClass: SchoolClass,
    @Param() { testId }: TestParams,
    @Body() request: TestEdit,
    @From() visitor: Visitor,
  ): Promise<void> {
    await this.note(
      visitor,
      'editTest',
      schoolClass,
      await this.tests.edit(schoolClass.id, testId, request),
    );
  }

  @Post(':testId/release')
  @ClassTeacherOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Close a test, and show pupils their marks and the right answers' })
  async release(
    @InClass() schoolClass: SchoolClass,
    @Param() { testId }: TestParams,
    @From() visitor: Visitor,
  ): Promise<void> {
    await this.note(
      visitor,
      'releaseTest',
      schoolClass,
      await this.tests.release(schoolClass.id, testId),
    );
  }

  @Post(':testId/allowances')
  @ClassTeacherOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Give one pupil another attempt, or extra time' })
  async allow(
    @InClass() schoolClass: SchoolClass,
    @Param() { testId }: TestParams,
    @Body() request: AllowanceRequest,
    @From() visitor: Visitor,
  ): Promise<void> {
    const test = await this.tests.allow(schoolClass.id, testId, request);
    await this.note(visitor, request.extraMinutes ? 'addTime' : 'allowAttempt', schoolClass, test);
  }

  @Put(':testId/attempts/:attemptId/acceptance')
  @ClassTeacherOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({
    summary: 'Accept an answer that was marked wrong, for one pupil or for all, or take that back',
  })
  async accept(
    @InClass() schoolClass: SchoolClass,
    @Param() { testId, attemptId }: AttemptParams,
    @Body() request: AcceptanceRequest,
    @From() visitor: Visitor,
  ): Promise<void> {
    await this.note(
      visitor,
      'markAnswer',
      schoolClass,
      await this.tests.accept(schoolClass.id, testId, attemptId, request),
    );
  }

  @Delete(':testId')
  @ClassTeacherOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Delete a test, with all its answers and marks' })
  async delete(
    @InClass() schoolClass: SchoolClass,
    @Param() { testId }: TestParams,
    @From() visitor: Visitor,
  ): Promise<void> {
    await this.note(
      visitor,
      'deleteTest',
      schoolClass,
      await this.tests.delete(schoolClass.id, testId),
    );
  }

  private note(
    visitor: Visitor,
    action: string,
    { name }: SchoolClass,
    { title }: ClassTest,
  ): Promise<void> {
    return this.journal.note(visitor, action, `${name}: ${title.name}`);
  }
}
