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
import { ApiCreatedResponse, ApiOkResponse, ApiOperation, ApiResponse } from '@nestjs/swagger';
import { AdminOnly } from '../admin/admin.guard';
import { Journal } from '../admin/journal';
import { Public } from '../platform/http/access';
import { ErrorResponse } from '../platform/http/api-error';
import { jsonBody } from '../platform/http/body';
import { IdParams } from '../platform/http/id.params';
import { LargeBody } from '../platform/http/large-body';
import { From, type Visitor } from '../platform/http/visitor';
import {
  ClassListRequest,
  ClassListResponse,
  ClassListSummary,
  MAX_CLASS_LIST_KB,
} from './class-list.dto';
import { ClassListsService } from './class-lists.service';

@Controller()
@ApiResponse({ status: '4XX', type: ErrorResponse })
export class ClassListsController {
  constructor(
    private readonly lists: ClassListsService,
    private readonly journal: Journal,
  ) {}

  @Get('class-lists')
  @Public()
  @ApiOperation({ summary: 'The named lists that everybody finds in Practice' })
  @ApiOkResponse({ type: [ClassListSummary] })
  summaries(): Promise<ClassListSummary[]> {
    return this.lists.summaries();
  }

  @Get('class-lists/:id')
  @Public()
  @ApiOperation({ summary: 'One class list, with its words' })
  @ApiOkResponse({ type: ClassListResponse })
  find(@Param() { id }: IdParams): Promise<ClassListResponse> {
    return this.lists.find(id);
  }

  @Post('admin/class-lists')
  @AdminOnly()
  @LargeBody(jsonBody(MAX_CLASS_LIST_KB))
  @ApiOperation({ summary: 'Add a class list' })
  @ApiCreatedResponse({ type: ClassListSummary })
  async add(
    @Body() request: ClassListRequest,
    @From() visitor: Visitor,
  ): Promise<ClassListSummary> {
    const list = await this.lists.add(request);
    await this.journal.note(visitor, 'addList', list.name);
    return list;
  }

  @Put('admin/class-lists/:id')
  @AdminOnly()
  @LargeBody(jsonBody(MAX_CLASS_LIST_KB))
  @ApiOperation({ summary: "Replace a class list's name and words" })
  @ApiOkResponse({ type: ClassListSummary })
  async replace(
    @Param() { id }: IdParams,
    @Body() request: ClassListRequest,
    @From() visitor: Visitor,
  ): Promise<ClassListSummary> {
    const list = await this.lists.replace(id, request);
    await this.journal.note(visitor, 'editList', list.name);
    return list;
  }

  @Delete('admin/class-lists/:id')
  @AdminOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Delete a class list' })
  async delete(@Param() { id }: IdParams, @From() visitor: Visitor): Promise<void> {
    await this.journal.note(visitor, 'deleteList', await this.lists.delete(id));
  }
}
