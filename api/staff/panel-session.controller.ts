import { Body, Controller, Delete, HttpCode, HttpStatus, Post, Res } from '@nestjs/common';
import { ApiCreatedResponse, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { Response } from 'express';
import { ADMIN_SESSION_MS } from '../admin/admin-sessions';
import { AdminSessionResponse, AdminSignInRequest } from '../admin/admin.dto';
import { CalledBy, type Caller } from '../auth/caller';
import { KnownBrowsers } from '../auth/known-browsers';
import { Public } from '../platform/http/access';
import { ErrorResponse } from '../platform/http/api-error';
import { ADMIN_COOKIE } from '../platform/http/cookies';
import { Slow } from '../platform/http/route-limits';
import { PanelSessions } from './panel-sessions';

@Controller('admin/session')
@ApiResponse({ status: '4XX', type: ErrorResponse })
export class PanelSessionController {
  constructor(
    private readonly sessions: PanelSessions,
    private readonly browsers: KnownBrowsers,
  ) {}

  @Post()
  @Slow()
  @Public()
  @ApiOperation({ summary: 'Sign in as an admin, for 12 hours' })
  @ApiCreatedResponse({ type: AdminSessionResponse })
  async signIn(
    @Body() request: AdminSignInRequest,
    @CalledBy() caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<AdminSessionResponse> {
    const { token, expiresAt, holder } = await this.sessions.signIn(request, caller);
    ADMIN_COOKIE.set(response, token, request.remember ? ADMIN_SESSION_MS : undefined);
    await this.browsers.add(holder, caller, response);
    return { expiresAt: expiresAt.toISOString() };
  }

  @Delete()
  @Public()
  @HttpCode(HttpStatus.NO_CONTENT)
  @ApiOperation({ summary: 'Sign the admin out' })
  async signOut(@Res({ passthrough: true }) response: Response): Promise<void> {
    await this.sessions.signOut(response.req);
    ADMIN_COOKIE.clear(response);
  }
}
