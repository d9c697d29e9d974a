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
import { MAX_LIST_MEGABYTES } from '../../formats/word-list/limits';
import { WORD_LIST_WRITERS } from '../../formats/word-list/write';
import { AdminOnly } from '../admin/admin.guard';
import { Journal } from '../admin/journal';
import { download, Downloads } from '../platform/http/download';
import { IdParams } from '../platform/http/id.params';
import { FileBytes, FileUpload } from '../platform/http/large-body';
import { ApiPageOf, type Page, PageQuery } from '../platform/http/paging';
import { From, type Visitor } from '../platform/http/visitor';
import {
  ExportQuery,
  ImportQuery,
  ImportResponse,
  MissedWordResponse,
  WordRequest,
  WordSearchQuery,
} from './admin-words.dto';
import { BankEditor } from './bank-editor';
import { WordMisses } from './word-misses';
import { WordResponse } from './word.response';

@Controller('admin/words')
export class AdminWordsController {
  constructor(
    private readonly editor: BankEditor,
    private readonly misses: WordMisses,
    private readonly journal: Journal,
  ) {}

  @Get()
  @AdminOnly()
  @ApiOperation({ summary: 'The word bank, in alphabetical order' })
  @ApiPageOf(WordResponse)
  list(@Query() query: WordSearchQuery): Promise<Page<WordResponse>> {
    return this.editor.list(query);
  }

  @Get('missed')
  @AdminOnly()
  @ApiOperation({ summary: 'The words that players miss most' })
  @ApiPageOf(MissedWordResponse)
  missed(@Query() query: PageQuery): Promise<Page<MissedWordResponse>> {
    return this.misses.list(query);
  }

  @Post()
  @AdminOnly()
  @ApiOperation({ summary: 'Add a word' })
  @ApiCreatedResponse({ type: WordResponse })
  async add(@Body() request: WordRequest, @From() visitor: Visitor): Promise<WordResponse> {
    const entry = await this.editor.add(request);
    await this.journal.note(visitor, 'addWord', entry.word);
    return entry;
  }

  @Put(':id')
  @AdminOnly()
  @ApiOperation({ summary: 'Replace a word' })
  @ApiOkResponse({ type: WordResponse })
  async replace(
    @Param() { id }: IdParams,
    @Body() request: WordRequest,
    @From() visitor: Visitor,
  ): Promise<WordResponse> {
    const { oldText, entry } = await this.editor.replace(id, request);
    await this.journal.note(visitor, 'editWord', [...new Set([oldText, entry.word])].join(' → '));
    return entry;
  }

  @Delete(':id')
  @AdminOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Delete a word' })
  async delete(@Param() { id }: IdParams, @From() visitor: Visitor): Promise<void> {
    await this.journal.note(visitor, 'deleteWord', await this.editor.delete(id));
  }

  @Post('import')
  @AdminOnly()
  @FileUpload(MAX_LIST_MEGABYTES)
  @HttpCode(HttpStatus.OK)
  @ApiOperation({ summary: 'Import the word list that is the body: all of it, or none' })
  @ApiOkResponse({ type: ImportResponse })
  async import(
    @FileBytes() file: Buffer,
    @Query() query: ImportQuery,
    @From() visitor: Visitor,
  ): Promise<ImportResponse> {
    const counts = await this.editor.import(file, query);
    const change = `+${counts.added} ~${counts.updated} −${counts.removed}`;
    if (!query.dryRun) await this.journal.note(visitor, 'importWords', change);
    return counts;
  }

  @Post('export')
  @AdminOnly()
  @Downloads()
  @ApiOperation({ summary: 'The whole bank as a file' })
  async export(
    @Query() { format }: ExportQuery,
    @From() visitor: Visitor,
  ): Promise<StreamableFile> {
    const text = WORD_LIST_WRITERS[format](await this.editor.all());
    await this.journal.note(visitor, 'exportWords', format.toUpperCase());
    return download('words', format, [text]);
  }
}
