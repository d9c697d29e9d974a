import { Body, Controller, Post, Res } from '@nestjs/common';
import { ApiCreatedResponse, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { Response } from 'express';
import { AccountResponse } from '../accounts/account.dto';
import { SignInCookies } from '../accounts/sign-in-cookies';
import { CalledBy, type Caller } from '../auth/caller';
import { Public } from '../platform/http/access';
import { ErrorResponse } from '../platform/http/api-error';
import { Slow } from '../platform/http/route-limits';
import { FirstAdmin } from './first-admin';
import { FirstAdminRequest } from './staff.dto';

@Controller('first-admin')
@ApiResponse({ status: '4XX', type: ErrorResponse })
export class FirstAdminController {
  constructor(
    private readonly firstAdmin: FirstAdmin,
    private readonly cookies: SignInCookies,
  ) {}

  @Post()
  @Slow()
  @Public()
  @ApiOperation({ summary: "Make the first admin with the link's token, and be signed in" })
  @ApiCreatedResponse({ type: AccountResponse })
  async create(
    @Body() request: FirstAdminRequest,
    @CalledBy() caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<AccountResponse> {
    const signedIn = await this.firstAdmin.create(request, caller.visitor);
    return this.cookies.finishSignIn(signedIn, request.remember, caller, response);
  }
}
