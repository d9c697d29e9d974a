import { Controller, Get, HttpStatus, Param, Req, Res } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { Response } from 'express';
import { Authenticator, type UserRequest } from '../../auth/authenticator';
import { ClassListResponse, ClassListSummary } from '../../class-lists/class-list.dto';
import { SharedWordListsService } from '../../class-lists/shared-word-lists.service';
import { Public } from '../../platform/http/access';
import { ApiError, ErrorResponse } from '../../platform/http/api-error';
import { sendCompressed } from '../../platform/http/compressed-response';
import { IdParams } from '../../platform/http/id.params';
import { found } from '../access/class-rows';
import { ListAudience, sourceOfList } from '../material/list-audience';
import { AttemptsService } from '../tests/attempts.service';

@Controller('class-lists')
@ApiResponse({ status: '4XX', type: ErrorResponse })
export class VisibleListsController {
  constructor(
    private readonly authenticator: Authenticator,
    private readonly audience: ListAudience,
    private readonly lists: SharedWordListsService,
    private readonly attempts: AttemptsService,
  ) {}

  @Get()
  @Public()
  @ApiOperation({ summary: "The lists that everybody sees, and those of the caller's classes" })
  @ApiOkResponse({ type: [ClassListSummary] })
  async summaries(@Req() request: UserRequest): Promise<ClassListSummary[]> {
    return this.audience.visibleTo(await this.authenticator.authenticate(request));
  }

  @Get(':id')
  @Public()
  @ApiOperation({ summary: 'One of those lists, with its words' })
  @ApiOkResponse({ type: ClassListResponse })
  async find(@Param() { id }: IdParams, @Res() response: Response): Promise<void> {
    const user = await this.authenticator.authenticate(response.req);
    found(
      (await this.audience.visibleTo(user)).find((list) => list.id === id),
      'list',
    );
    const running = user.account ? await this.attempts.listRunning(user.account.id) : [];
    if (running.some(({ source }) => source === sourceOfList(id))) {
      throw new ApiError(
        HttpStatus.FORBIDDEN,
        'test_under_way',
        'This list is closed to you until your test has ended.',
      );
    }
    sendCompressed(response, await this.lists.find(id));
  }
}
