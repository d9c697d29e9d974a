import { Body, Controller, Post } from '@nestjs/common';
import {
  ApiBadRequestResponse,
  ApiConflictResponse,
  ApiCreatedResponse,
  ApiOperation,
} from '@nestjs/swagger';
import { Public } from '../platform/http/access';
import { ErrorResponse } from '../platform/http/api-error';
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
  @ApiConflictResponse({ type: ErrorResponse, description: 'The level has no words.' })
  issue(@Body() request: CreateRunRequest): Promise<RunResponse> {
    return this.runs.issue(request);
  }
}
