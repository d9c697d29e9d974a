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
  Query,
  type StreamableFile,
} from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { checkEntry, writeHandbook } from '../../../formats/study/handbook-file';
import { MAX_FILE_MEGABYTES } from '../../../formats/study/limits';
import { AdminOnly } from '../../admin/admin.guard';
import { Journal } from '../../admin/journal';
import { download, Downloads } from '../../platform/http/download';
import { FileBytes, FileUpload } from '../../platform/http/large-body';
import { From, type Visitor } from '../../platform/http/visitor';
import { checked, CourseParams, PartParams, RecordBody } from '../shapes.dto';
import { EntryRequest, HandbookFileQuery, HandbookOutcome, ManagedEntry } from './handbook.dto';
import { HandbookService } from './handbook.service';

@Controller('admin/courses/:courseId/handbook')
export class HandbookController {
  constructor(
    private readonly handbook: HandbookService,
    private readonly journal: Journal,
  ) {}

  @Get()
  @AdminOnly()
  @ApiOperation({ summary: 'The sections, signs and fines, in their order' })
  @ApiOkResponse({ type: [ManagedEntry] })
  list(@Param() { courseId }: CourseParams): Promise<ManagedEntry[]> {
    return this.handbook.list(courseId);
  }

  @Post()
  @AdminOnly()
  @RecordBody()
  @ApiOperation({ summary: 'Add an entry' })
  @ApiCreatedResponse({ type: ManagedEntry })
  async add(
    @Param() { courseId }: CourseParams,
    @Body() request: EntryRequest,
    @From() visitor: Visitor,
  ): Promise<ManagedEntry> {
    const entry = await this.handbook.add(courseId, checked(checkEntry, request));
    await this.journal.note(visitor, 'addEntry', `${courseId}: ${entry.id}`);
    return entry;
  }

  @Put(':serial')
  @AdminOnly()
  @RecordBody()
  @ApiOperation({ summary: 'Replace an entry' })
  @ApiOkResponse({ type: ManagedEntry })
  async replace(
    @Param() { courseId, serial }: PartParams,
    @Body() request: EntryRequest,
    @From() visitor: Visitor,
  ): Promise<ManagedEntry> {
    const entry = await this.handbook.replace(courseId, serial, checked(checkEntry, request));
    await this.journal.note(visitor, 'editEntry', `${courseId}: ${entry.id}`);
    return entry;
  }

  @Delete(':serial')
  @AdminOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Delete an entry' })
  async delete(@Param() { courseId, serial }: PartParams, @From() visitor: Visitor): Promise<void> {
    const id = await this.handbook.delete(courseId, serial);
    await this.journal.note(visitor, 'deleteEntry', `${courseId}: ${id}`);
  }

  @Post('import')
  @AdminOnly()
  @FileUpload(MAX_FILE_MEGABYTES)
  @HttpCode(HttpStatus.OK)
  @ApiOperation({ summary: 'Import the file that is the body' })
  @ApiOkResponse({ type: HandbookOutcome })
  async import(
    @Param() { courseId }: CourseParams,
    @FileBytes() file: Buffer,
    @Query() query: HandbookFileQuery,
    @From() visitor: Visitor,
  ): Promise<HandbookOutcome> {
    const outcome = await this.handbook.import(courseId, file, query);
    const change = `${courseId}: +${outcome.added} ~${outcome.updated} −${outcome.removed}`;
    if (!query.dryRun) await this.journal.note(visitor, 'importHandbook', change);
    return outcome;
  }

  @Post('export')
  @AdminOnly()
  @Downloads()
  @ApiOperation({ summary: 'The whole handbook as CSV' })
  async export(
    @Param() { courseId }: CourseParams,
    @From() visitor: Visitor,
  ): Promise<StreamableFile> {
    const text = writeHandbook(await this.handbook.list(courseId));
    await this.journal.note(visitor, 'exportHandbook', courseId);
    return download(`${courseId}-handbook`, 'csv', [text]);
  }
}
