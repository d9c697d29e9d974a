import { Body, Controller, Get, HttpCode, HttpStatus, Param, Post, Put } from '@nestjs/common';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { AsPupil, ClassPupilOnly, InClass } from '../access/class.guards';
import { Member } from '../tables/member.entity';
import { SchoolClass } from '../tables/school-class.entity';
import { AttemptsService } from './attempts.service';
import { AnswerReceipt, AnswerRequest, AttemptParams, PupilTest, TestParams } from './test.dto';

/** A request names its attempt, so that an outdated tab cannot answer for the next pupil at that computer. */
@Controller('classes/:classId/tests/:testId')
export class AttemptsController {
  constructor(private readonly attempts: AttemptsService) {}

  @Get('attempt')
  @ClassPupilOnly()
  @ApiOperation({ summary: 'A test as this pupil may see it now' })
  @ApiOkResponse({ type: PupilTest })
  view(
    @InClass() schoolClass: SchoolClass,
    @AsPupil() member: Member,
    @Param() { testId }: TestParams,
  ): Promise<PupilTest> {
    return this.attempts.view(schoolClass, member, testId);
  }

  @Post('attempt')
  @ClassPupilOnly()
  @HttpCode(HttpStatus.OK)
  @ApiOperation({ summary: 'Start the attempt, or go on with the one that is under way' })
  @ApiOkResponse({ type: PupilTest })
  async start(
    @InClass() schoolClass: SchoolClass,
    @AsPupil() member: Member,
    @Param() { testId }: TestParams,
  ): Promise<PupilTest> {
    await this.attempts.start(member, testId);
    return this.attempts.view(schoolClass, member, testId);
  }

  @Put('attempts/:attemptId/answers')
  // A pupil may be moved before the answers that they gave offline have arrived.
  @ClassPupilOnly({ orMoved: true })
  @ApiOperation({ summary: 'Save one answer. It is on the disk before this answers' })
  @ApiOkResponse({ type: AnswerReceipt })
  answer(
    @AsPupil() member: Member,
    @Param() params: AttemptParams,
    @Body() request: AnswerRequest,
  ): Promise<AnswerReceipt> {
    return this.attempts.answer(member, params, request);
  }

  @Post('attempts/:attemptId/hand-in')
  @ClassPupilOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'End the attempt before its time runs out' })
  handIn(@AsPupil() member: Member, @Param() params: AttemptParams): Promise<void> {
    return this.attempts.handIn(member, params);
  }
}
