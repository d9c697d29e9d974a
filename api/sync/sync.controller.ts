import {
  Controller,
  Delete,
  Get,
  Header,
  HttpCode,
  HttpStatus,
  Param,
  Post,
  Put,
  Query,
} from '@nestjs/common';
import { ApiBody, ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { MAX_BATCH_MEGABYTES, MAX_SYNC_LIST_MEGABYTES } from '../../formats/sync';
import type { Player } from '../accounts/accounts.service';
import { OwnerOnly, SignedIn } from '../accounts/player.guard';
import { FileBytes, LargeBody } from '../platform/http/large-body';
import { Slow } from '../platform/http/route-limits';
import { SyncedEventsService } from './events.service';
import { SyncedListsService } from './lists.service';
import {
  AddedResponse,
  EventPageResponse,
  EventsQuery,
  EventUpload,
  ListDocument,
  ListParams,
  ListVersion,
} from './sync.dto';

@Controller('accounts/:accountId')
export class SyncController {
  constructor(
    private readonly events: SyncedEventsService,
    private readonly lists: SyncedListsService,
  ) {}

  @Get('events')
  @Header('Content-Type', 'application/json')
  @OwnerOnly()
  @ApiOperation({ summary: 'The events that have arrived since a cursor' })
  @ApiOkResponse({ type: EventPageResponse })
  readEvents(@SignedIn() { account }: Player, @Query() { cursor }: EventsQuery): Promise<string> {
    return this.events.readJson(account.id, cursor);
  }

  @Post('events')
  @OwnerOnly()
  @LargeBody(MAX_BATCH_MEGABYTES * 1024)
  @HttpCode(HttpStatus.OK)
  @ApiOperation({ summary: 'Add events; one that is there already is passed over' })
  @ApiBody({ type: EventUpload })
  @ApiOkResponse({ type: AddedResponse })
  async addEvents(
    @SignedIn() { account }: Player,
    @FileBytes() body: Buffer,
  ): Promise<AddedResponse> {
    return { added: await this.events.add(account.id, body) };
  }

  @Get('lists')
  @OwnerOnly()
  @ApiOperation({ summary: "Which of the player's own word lists the server has" })
  @ApiOkResponse({ type: [ListVersion] })
  listVersions(@SignedIn() { account }: Player): Promise<ListVersion[]> {
    return this.lists.versions(account.id);
  }

  @Get('lists/:id')
  @Slow()
  @Header('Content-Type', 'application/json')
  @OwnerOnly()
  @ApiOperation({ summary: 'One own word list' })
  @ApiOkResponse({ type: ListDocument })
  readList(@SignedIn() { account }: Player, @Param() { id }: ListParams): Promise<string> {
    return this.lists.findJson(account.id, id);
  }

  @Put('lists/:id')
  @OwnerOnly()
  @LargeBody(MAX_SYNC_LIST_MEGABYTES * 1024)
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Store an own word list, unless the server has a later copy' })
  @ApiBody({ type: ListDocument })
  saveList(
    @SignedIn() { account }: Player,
    @Param() { id }: ListParams,
    @FileBytes() body: Buffer,
  ): Promise<void> {
    return this.lists.save(account.id, id, body);
  }

  @Delete('lists/:id')
  @OwnerOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: "Free an own word list's space" })
  deleteList(@SignedIn() { account }: Player, @Param() { id }: ListParams): Promise<void> {
    return this.lists.delete(account.id, id);
  }
}
