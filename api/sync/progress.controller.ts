import { Controller, Get, Param } from '@nestjs/common';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { AccountsService } from '../accounts/accounts.service';
import { PlayerParams } from '../accounts/players.dto';
import { AdminOnly } from '../admin/admin.guard';
import { Clock } from '../platform/clock';
import { EventsService } from './events.service';
import { ProgressResponse, summarise } from './progress-summary';

@Controller('admin/players/:accountId/progress')
export class ProgressController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly events: EventsService,
    private readonly clock: Clock,
  ) {}

  @Get()
  @AdminOnly()
  @ApiOperation({ summary: "A player's progress, as their devices have reported it" })
  @ApiOkResponse({ type: ProgressResponse })
  async summary(@Param() { accountId }: PlayerParams): Promise<ProgressResponse> {
    const { id } = await this.accounts.find(accountId);
    return summarise(await this.events.readAll(id), this.clock.now());
  }
}
