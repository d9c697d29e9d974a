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
import { CalledBy, type Caller } from '../auth/caller';
import { Public } from '../platform/http/access';
import { ErrorResponse } from '../platform/http/api-error';
import { PLAYER_COOKIE } from '../platform/http/cookies';
import { Slow } from '../platform/http/route-limits';
import {
  AccountResponse,
  ChangePasswordRequest,
  ConfirmRequest,
  RegisterRequest,
  SignInRequest,
  toAccountResponse,
} from './account.dto';
import { AccountsService, type Player } from './accounts.service';
import { Credentials } from './credentials';
import { OwnerOnly, PlayerOnly, SignedIn } from './player.guard';
import { SignInCookies } from './sign-in-cookies';

@Controller()
@ApiResponse({ status: '4XX', type: ErrorResponse })
export class AccountsController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly credentials: Credentials,
    private readonly cookies: SignInCookies,
  ) {}

  @Post('accounts')
  @Slow()
  @Public()
  @ApiOperation({ summary: 'Register, and be signed in' })
  @ApiCreatedResponse({ type: AccountResponse })
  async register(
    @Body() request: RegisterRequest,
    @CalledBy() caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<AccountResponse> {
    const signedIn = await this.credentials.register(request, caller.visitor);
    return this.cookies.finishSignIn(signedIn, request.remember, caller, response);
  }

  @Post('session')
  @Slow()
  @Public()
  @ApiOperation({ summary: 'Sign in' })
  @ApiCreatedResponse({ type: AccountResponse })
  async signIn(
    @Body() request: SignInRequest,
    @CalledBy() caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<AccountResponse> {
    const signedIn = await this.credentials.signIn(request, caller);
    return this.cookies.finishSignIn(signedIn, request.remember, caller, response);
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
  @Slow()
  @OwnerOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Change the password, and end every other session' })
  changePassword(
    @SignedIn() player: Player,
    @Body() request: ChangePasswordRequest,
    @CalledBy() caller: Caller,
  ): Promise<void> {
    return this.credentials.change(player, request, caller);
  }

  @Delete('accounts/:accountId')
  @Slow()
  @OwnerOnly()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Delete the account, with its progress, lists and scores' })
  async delete(
    @SignedIn() player: Player,
    @Body() { password }: ConfirmRequest,
    @CalledBy() caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<void> {
    await this.credentials.confirm(player, password, caller);
    await this.accounts.delete(player.account.id);
    PLAYER_COOKIE.clear(response);
  }
}
