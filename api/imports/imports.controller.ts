import { Controller, Get, HttpCode, HttpStatus, Param, Post, Query } from '@nestjs/common';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { AdminOnly } from '../admin/admin.guard';
import { Journal } from '../admin/journal';
import { IdParams } from '../platform/http/id.params';
import { Slow } from '../platform/http/route-limits';
import { From, type Visitor } from '../platform/http/visitor';
import { JobId } from '../platform/workers/job-id';
import { ImportRecordResponse, ImportsQuery, UndoQuery, UndoResponse } from './import.dto';
import { Imports } from './imports';

@Controller('admin/imports')
export class ImportsController {
  constructor(
    private readonly imports: Imports,
    private readonly journal: Journal,
  ) {}

  @Get()
  @AdminOnly()
  @ApiOperation({ summary: 'The imports that can be undone, the newest first' })
  @ApiOkResponse({ type: [ImportRecordResponse] })
  list(@Query() query: ImportsQuery): Promise<ImportRecordResponse[]> {
    return this.imports.list(query);
  }

  @Post(':id/undo')
  @AdminOnly()
  @Slow()
  @HttpCode(HttpStatus.OK)
  @ApiOperation({
    summary: 'Put back what an import replaced or removed, and remove what it added',
  })
  @ApiOkResponse({ type: UndoResponse })
  async undo(
    @Param() { id }: IdParams,
    @Query() query: UndoQuery,
    @From() visitor: Visitor,
    @JobId() jobId: string | undefined,
  ): Promise<UndoResponse> {
    const record = await this.imports.find(id);
    const outcome = await this.imports.undo(record, query, jobId);
    const place = `${record.scope} ${record.kind}`.trim();
    const change = `${place}: +${outcome.added} ~${outcome.updated} −${outcome.removed}`;
    if (!query.dryRun) await this.journal.note(visitor, 'undoImport', change);
    return outcome;
  }
}
