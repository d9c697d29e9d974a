import { Controller, Delete, HttpCode, HttpStatus, Param, Post, Put, Query } from '@nestjs/common';
import {
  ApiBody,
  ApiCreatedResponse,
  ApiOkResponse,
  ApiOperation,
  ApiResponse,
} from '@nestjs/swagger';
import { AdminOnly } from '../admin/admin.guard';
import { Journal } from '../admin/journal';
import { ErrorResponse } from '../platform/http/api-error';
import { IdParams } from '../platform/http/id.params';
import { FileBytes, LargeBody } from '../platform/http/large-body';
import { VersionQuery } from '../platform/http/versioned-edit';
import { From, type Visitor } from '../platform/http/visitor';
import { ClassListRequest, ClassListSummary, MAX_CLASS_LIST_KB } from './class-list.dto';
import { SharedWordListsService } from './shared-word-lists.service';

@Controller()
@ApiResponse({ status: '4XX', type: ErrorResponse })
export class ClassListsController {
  constructor(
    private readonly lists: SharedWordListsService,
    private readonly journal: Journal,
  ) {}

  @Post('admin/class-lists')
  @AdminOnly()
  @LargeBody(MAX_CLASS_LIST_KB)
  @ApiBody({ type: ClassListRequest })
  @ApiOperation({ summary: 'Add a class list' })
  @ApiCreatedResponse({ type: ClassListSummary })
  async add(@FileBytes() body: Buffer, @From() visitor: Visitor): Promise<ClassListSummary> {
    const list = await this.lists.save(body, null);
    await this.journal.note(visitor, 'addList', list.name);
    return list;
  }

  @Put('admin/class-lists/:id')
  @AdminOnly()
  @LargeBody(MAX_CLASS_LIST_KB)
  @ApiBody({ type: ClassListRequest })
  @ApiOperation({ summary: "Replace a class list's name and words" })
  @ApiOkResponse({ type: ClassListSummary })
  async replace(
    @Param() { id }: IdParams,
    @FileBytes() body: Buffer,
    @From() visitor: Visitor,
  ): Promise<ClassListSummary> {
    const list = await this.lists.save(body, null, id);
    await this.journal.note(visitor, 'editList', list.name);
    return list;
  }

  @Delete('admin/class-lists/:id')
  @AdminOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Delete a class list' })
  async delete(
    @Param() { id }: IdParams,
    @Query() { version }: VersionQuery,
    @From() visitor: Visitor,
  ): Promise<void> {
    await this.journal.note(visitor, 'deleteList', await this.lists.delete(id, null, version));
  }
}
