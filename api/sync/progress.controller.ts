import { Controller, Get, Param } from '@nestjs/common';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { AccountsService } from '../accounts/accounts.service';
import { PlayerParams } from '../accounts/players.dto';
import { AdminOnly } from '../admin/admin.guard';
import { Slow } from '../platform/http/route-limits';
import { ProgressResponse } from './progress.dto';
import { SummariesService } from './summaries.service';

@Controller('admin/players/:accountId/progress')
export class ProgressController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly summaries: SummariesService,
  ) {}

  @Get()
  @Slow()
  @AdminOnly()
  @ApiOperation({ summary: "A player's progress, as their devices have reported it" })
  @ApiOkResponse({ type: ProgressResponse })
  async summary(@Param() { accountId }: PlayerParams): Promise<ProgressResponse> {
    const { id } = await this.accounts.find(accountId);
    return this.summaries.find(id);
  }
}
