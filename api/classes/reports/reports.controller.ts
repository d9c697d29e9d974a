import { Controller, Get, Param, Post, Query, StreamableFile } from '@nestjs/common';
import { ApiBody, ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { download, Downloads } from '../../platform/http/download';
import { FileBytes, LargeBody } from '../../platform/http/large-body';
import { Workers } from '../../platform/workers/workers';
import { ClassTeacherOnly, InClass } from '../access/class.guards';
import { PupilParams } from '../access/request-parts';
import { SchoolClass } from '../tables/school-class.entity';
import { AttemptParams, MarkedPaper } from '../tests/test.dto';
import { ClassReport } from './class-report';
import { PupilReports } from './pupil-reports';
import {
  PupilReport,
  ReportQuery,
  ClassReportResponse,
  HardWordsQuery,
  WordsReport,
  WorkbookRequest,
} from './report.dto';
import { WordReport } from './word-report';
import { WRITE_WORKBOOK } from './write-workbook.job';

@Controller('classes/:classId')
export class ClassReportsController {
  constructor(
    private readonly classReport: ClassReport,
    private readonly wordReport: WordReport,
    private readonly pupilReports: PupilReports,
    private readonly workers: Workers,
  ) {}

  @Get('report')
  @ClassTeacherOnly()
  @ApiOperation({ summary: 'The grid of pupils by assignments and tests' })
  @ApiOkResponse({ type: ClassReportResponse })
  read(
    @InClass() schoolClass: SchoolClass,
    @Query() { page }: ReportQuery,
  ): Promise<ClassReportResponse> {
    return this.classReport.read(schoolClass, page);
  }

  @Get('report/words')
  @ClassTeacherOnly()
  @ApiOperation({ summary: 'The grid of pupils by the words of one assignment or test' })
  @ApiOkResponse({ type: WordsReport })
  readWords(@InClass() { id }: SchoolClass, @Query() query: HardWordsQuery): Promise<WordsReport> {
    return this.wordReport.read(id, query);
  }

  @Get('pupils/:pupilId')
  @ClassTeacherOnly()
  @ApiOperation({ summary: "One pupil's minutes, words, speed and tests" })
  @ApiOkResponse({ type: PupilReport })
  readPupil(
    @InClass() schoolClass: SchoolClass,
    @Param() { pupilId }: PupilParams,
  ): Promise<PupilReport> {
    return this.pupilReports.read(schoolClass, pupilId);
  }

  @Get('tests/:testId/attempts/:attemptId')
  @ClassTeacherOnly()
  @ApiOperation({ summary: 'The marked answers of one attempt' })
  @ApiOkResponse({ type: MarkedPaper })
  readPaper(@InClass() { id }: SchoolClass, @Param() params: AttemptParams): Promise<MarkedPaper> {
    return this.pupilReports.readPaper(id, params);
  }

  @Post('report/workbook')
  @ClassTeacherOnly()
  @LargeBody(8192)
  @ApiBody({ type: WorkbookRequest })
  @Downloads()
  @ApiOperation({
    summary: "Turn a report's rows, in the page's language, into an xlsx file. Nothing is stored",
  })
  async writeWorkbook(@FileBytes() body: Buffer): Promise<StreamableFile> {
    return download('report', 'xlsx', [await this.workers.run(WRITE_WORKBOOK, { body })]);
  }
}
