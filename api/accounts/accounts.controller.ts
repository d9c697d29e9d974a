import {
  Body,
  Controller,
  Delete,
  Get,
  HttpCode,
  HttpStatus,
  Post,
  Put,
  Res,
} from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { Response } from 'express';
import { Public } from '../platform/http/access';
import { ErrorResponse } from '../platform/http/api-error';
import { PLAYER_COOKIE } from '../platform/http/cookies';
import { From, type Visitor } from '../platform/http/visitor';
import {
  AccountResponse,
  ChangePasswordRequest,
  ConfirmRequest,
  RegisterRequest,
  SignInRequest,
  toAccountResponse,
} from './account.dto';
import { AccountsService, type Player } from './accounts.service';
import { Credentials, type Entry, REMEMBERED_MS } from './credentials';
import { OwnerOnly, PlayerOnly, SignedIn } from './player.guard';

@Controller()
@ApiResponse({ status: '4XX', type: ErrorResponse })
export class AccountsController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly credentials: Credentials,
  ) {}

  @Post('accounts')
  @Public()
  @ApiOperation({ summary: 'Register, and be signed in' })
  @ApiCreatedResponse({ type: AccountResponse })
  async register(
    @Body() request: RegisterRequest,
    @From() visitor: Visitor,
    @Res({ passthrough: true }) response: Response,
  ): Promise<AccountResponse> {
    return this.enter(
      await this.credentials.register(request, visitor),
      request.remember,
      response,
    );
  }

  @Post('session')
  @Public()
  @ApiOperation({ summary: 'Sign in' })
  @ApiCreatedResponse({ type: AccountResponse })
  async signIn(
    @Body() request: SignInRequest,
    @From() visitor: Visitor,
    @Res({ passthrough: true }) response: Response,
  ): Promise<AccountResponse> {
    return this.enter(await this.credentials.signIn(request, visitor), request.remember, response);
  }

  @Get('session')
  @PlayerOnly()
  @ApiOperation({ summary: 'The account that is signed in' })
  @ApiOkResponse({ type: AccountResponse })
  session(@SignedIn() { account }: Player): AccountResponse {
    return toAccountResponse(account);
  }

  @Delete('session')
  @Public()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Sign out' })
  async signOut(@Res({ passthrough: true }) response: Response): Promise<void> {
    await this.credentials.signOut(PLAYER_COOKIE.read(response.req));
    PLAYER_COOKIE.clear(response);
  }

  @Delete('accounts/:accountId/sessions')
  @OwnerOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'End every session but this one' })
  signOutElsewhere(@SignedIn() player: Player): Promise<void> {
    return this.credentials.signOutElsewhere(player);
  }

  @Put('accounts/:accountId/password')
  @OwnerOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Change the password, and end every other session' })
  changePassword(
    @SignedIn() player: Player,
    @Body() request: ChangePasswordRequest,
    @From() visitor: Visitor,
  ): Promise<void> {
    return this.credentials.change(player, request, visitor);
  }

  @Delete('accounts/:accountId')
  @OwnerOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Delete the account, with its progress, lists and scores' })
  async delete(
    @SignedIn() player: Player,
    @Body() { password }: ConfirmRequest,
    @From() visitor: Visitor,
    @Res({ passthrough: true }) response: Response,
  ): Promise<void> {
    await this.credentials.confirm(player, password, visitor);
    await this.accounts.delete(player.account.id);
    PLAYER_COOKIE.clear(response);
  }

  /** The session whose cookie is replaced ends. */
  private async enter(
    entry: Entry,
    remember: boolean,
    response: Response,
  ): Promise<AccountResponse> {
    await this.credentials.signOut(PLAYER_COOKIE.read(response.req));
    PLAYER_COOKIE.set(response, entry.token, remember ? REMEMBERED_MS : undefined);
    return toAccountResponse(entry.account);
  }
}
