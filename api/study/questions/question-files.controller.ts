import {
  Controller,
  HttpCode,
  HttpStatus,
  Param,
  Post,
  Query,
  type StreamableFile,
} from '@nestjs/common';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { MAX_FILE_MEGABYTES } from '../../../formats/study/limits';
import { readQuestions } from '../../../formats/study/questions-file';
import { AdminOnly } from '../../admin/admin.guard';
import { Journal } from '../../admin/journal';
import { refuseFile } from '../../platform/http/api-error';
import { download, Downloads } from '../../platform/http/download';
import { FileBytes, FileUpload } from '../../platform/http/large-body';
import { From, type Visitor } from '../../platform/http/visitor';
import { countChanges, PREVIEWED } from '../patch-all';
import { CourseParams, FileQuery } from '../shapes.dto';
import { listDoubts } from './doubts';
import { QuestionFiles } from './question-files';
import type { QuestionPlan } from './question-import';
import { QuestionsOutcome } from './question.dto';

@Controller('admin/courses/:courseId/questions')
export class QuestionFilesController {
  constructor(
    private readonly files: QuestionFiles,
    private readonly journal: Journal,
  ) {}

  @Post('import')
  @AdminOnly()
  @FileUpload(MAX_FILE_MEGABYTES)
  @HttpCode(HttpStatus.OK)
  @ApiOperation({ summary: 'Import the file that is the body: its good rows, all or none' })
  @ApiOkResponse({ type: QuestionsOutcome })
  async import(
    @Param() { courseId }: CourseParams,
    @FileBytes() bytes: Buffer,
    @Query() { encoding, dryRun }: FileQuery,
    @From() visitor: Visitor,
  ): Promise<QuestionsOutcome> {
    const file = await readQuestions(bytes, encoding).catch(refuseFile);
    const outcome = toOutcome(
      file,
      await this.files.import(courseId, file, dryRun).catch(refuseFile),
    );
    const change = `${courseId}: +${outcome.added} ~${outcome.updated}`;
    if (!dryRun) await this.journal.note(visitor, 'importQuestions', change);
    return outcome;
  }

  @Post('export')
  @AdminOnly()
  @Downloads()
  @ApiOperation({ summary: 'Every written question as CSV' })
  async export(
    @Param() { courseId }: CourseParams,
    @From() visitor: Visitor,
  ): Promise<StreamableFile> {
    const text = await this.files.export(courseId);
    await this.journal.note(visitor, 'exportQuestions', courseId);
    return download(`${courseId}-questions`, 'csv', [text]);
  }
}

function toOutcome(
  { skipped, unit, unused }: Pick<QuestionsOutcome, 'skipped' | 'unit' | 'unused'>,
  { changes, topics, doubts, missingPictures }: QuestionPlan,
): QuestionsOutcome {
  return {
    ...{ ...countChanges(changes), skipped, unit, unused, missingPictures },
    doubts: listDoubts(doubts),
    newTopics: topics.added.map(({ id }) => id),
    preview: changes.slice(0, PREVIEWED).map(({ question }) => question),
  };
}
