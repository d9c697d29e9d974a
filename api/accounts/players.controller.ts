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
} from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import { AdminOnly } from '../admin/admin.guard';
import { Journal } from '../admin/journal';
import { ApiPageOf, type Page, PageQuery, SearchQuery } from '../platform/http/paging';
import { Slow } from '../platform/http/route-limits';
import { From, type Visitor } from '../platform/http/visitor';
import { AccountsService } from './accounts.service';
import { Credentials } from './credentials';
import {
  BlockRequest,
  NewPasswordResponse,
  PlayerParams,
  PlayerResponse,
  SignInResponse,
  toPlayerResponse,
} from './players.dto';
import { PlayersService } from './players.service';
import { SignInHistory } from './sign-in-history';

@Controller('admin/players')
export class PlayersController {
  constructor(
    private readonly players: PlayersService,
    private readonly accounts: AccountsService,
    private readonly credentials: Credentials,
    private readonly history: SignInHistory,
    private readonly journal: Journal,
  ) {}

  @Get()
  @AdminOnly()
  @ApiOperation({ summary: 'Registered players, by name' })
  @ApiPageOf(PlayerResponse)
  list(@Query() query: SearchQuery): Promise<Page<PlayerResponse>> {
    return this.players.list(query);
  }

  @Get(':accountId')
  @AdminOnly()
  @ApiOperation({ summary: 'One player' })
  @ApiOkResponse({ type: PlayerResponse })
  async find(@Param() { accountId }: PlayerParams): Promise<PlayerResponse> {
    return toPlayerResponse(await this.accounts.find(accountId));
  }

  @Get(':accountId/sign-ins')
  @AdminOnly()
  @ApiOperation({ summary: "A player's sign-in history, the newest first" })
  @ApiPageOf(SignInResponse)
  signIns(
    @Param() { accountId }: PlayerParams,
    @Query() query: PageQuery,
  ): Promise<Page<SignInResponse>> {
    return this.history.list(accountId, query);
  }

  @Put(':accountId/blocked')
  @AdminOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Block or unblock a player' })
  async block(
    @Param() { accountId }: PlayerParams,
    @Body() { blocked }: BlockRequest,
    @From() visitor: Visitor,
  ): Promise<void> {
    const account = await this.accounts.find(accountId);
    await this.players.setBlocked(account, blocked);
    await this.journal.note(visitor, blocked ? 'blockPlayer' : 'unblockPlayer', account.name);
  }

  @Post(':accountId/password')
  @Slow()
  @AdminOnly()
  @ApiOperation({ summary: 'Give a player a random password, and end their sessions' })
  @ApiCreatedResponse({ type: NewPasswordResponse })
  async resetPassword(
    @Param() { accountId }: PlayerParams,
    @From() visitor: Visitor,
  ): Promise<NewPasswordResponse> {
    const account = await this.accounts.find(accountId);
    const password = await this.credentials.reset(account);
    await this.journal.note(visitor, 'resetPassword', account.name);
    return { password };
  }

  @Delete(':accountId')
  @Slow()
  @AdminOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Delete a player, with their progress, lists and scores' })
  async delete(@Param() { accountId }: PlayerParams, @From() visitor: Visitor): Promise<void> {
    const { name } = await this.accounts.find(accountId);
    await this.accounts.delete(accountId);
    await this.journal.note(visitor, 'deletePlayer', name);
  }
}
