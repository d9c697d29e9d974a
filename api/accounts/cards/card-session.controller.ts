import { Body, Controller, Post, Res } from '@nestjs/common';
import { ApiCreatedResponse, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { Response } from 'express';
import { CalledBy, type Caller } from '../../auth/caller';
import { Public } from '../../platform/http/access';
import { ErrorResponse } from '../../platform/http/api-error';
import { Slow } from '../../platform/http/route-limits';
import { AccountResponse, CardSignInRequest } from '../account.dto';
import { SignInCookies } from '../sign-in-cookies';
import { CardsService } from './cards.service';

@Controller('session/card')
@ApiResponse({ status: '4XX', type: ErrorResponse })
export class CardSessionController {
  constructor(
    private readonly cards: CardsService,
    private readonly cookies: SignInCookies,
  ) {}

  @Post()
  @Slow()
  @Public()
  @ApiOperation({ summary: "Sign in with a card's passphrase" })
  @ApiCreatedResponse({ type: AccountResponse })
  async signIn(
    @Body() request: CardSignInRequest,
    @CalledBy() caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<AccountResponse> {
    const signedIn = await this.cards.signIn(request, caller.visitor);
    return this.cookies.finishSignIn(signedIn, request.remember, caller, response);
  }
}
