import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import {
  ApiBadRequestResponse,
  ApiCreatedResponse,
  ApiOkResponse,
  ApiOperation,
} from '@nestjs/swagger';
import { Public } from '../platform/http/access';
import { ErrorResponse } from '../platform/http/api-error';
import { CreateRankingRequest } from './create-ranking.request';
import { RankingResponse } from './ranking.response';
import { RankingsQuery } from './rankings.query';
import { RankingsService } from './rankings.service';

@Controller('rankings')
@ApiBadRequestResponse({ type: ErrorResponse })
export class RankingsController {
  constructor(private readonly rankings: RankingsService) {}

  @Get()
  @Public()
  @ApiOperation({ summary: 'The Global TOP 5, or a filtered board' })
  @ApiOkResponse({ type: [RankingResponse] })
  list(@Query() query: RankingsQuery): Promise<RankingResponse[]> {
    return this.rankings.list(query);
  }

  @Post()
  @Public()
  @ApiOperation({ summary: 'Store a score' })
  @ApiCreatedResponse({ type: RankingResponse })
  create(@Body() request: CreateRankingRequest): Promise<RankingResponse> {
    return this.rankings.create(request);
  }
}
