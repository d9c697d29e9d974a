import { Body, Controller, Post, Req } from '@nestjs/common';
import {
  ApiBadRequestResponse,
  ApiConflictResponse,
  ApiCreatedResponse,
  ApiForbiddenResponse,
  ApiOperation,
} from '@nestjs/swagger';
import type { Request } from 'express';
import { Public } from '../platform/http/access';
import { ErrorResponse } from '../platform/http/api-error';
import { PLAYER_COOKIE } from '../platform/http/cookies';
import { CreateRunRequest } from './create-run.request';
import { RunResponse } from './run.response';
import { RunsService } from './runs.service';

@Controller('runs')
export class RunsController {
  constructor(private readonly runs: RunsService) {}

  @Post()
  @Public()
  @ApiOperation({ summary: 'Begin a run whose score can be verified' })
  @ApiCreatedResponse({ type: RunResponse })
  @ApiBadRequestResponse({ type: ErrorResponse })
  @ApiConflictResponse({
    type: ErrorResponse,
    description: "The level has no words, or the name is another's.",
  })
  @ApiForbiddenResponse({ type: ErrorResponse, description: 'The account is blocked.' })
  issue(@Body() body: CreateRunRequest, @Req() request: Request): Promise<RunResponse> {
    return this.runs.issue(body, PLAYER_COOKIE.read(request));
  }
}
