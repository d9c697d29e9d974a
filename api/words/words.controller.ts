import { Controller, Get, Query } from '@nestjs/common';
import {
  ApiBadRequestResponse,
  ApiNotFoundResponse,
  ApiOkResponse,
  ApiOperation,
} from '@nestjs/swagger';
import { Public } from '../platform/http/access';
import { ErrorResponse } from '../platform/http/api-error';
import { WordResponse } from './word.response';
import { WordsQuery } from './words.query';
import { WordsService } from './words.service';

@Controller('words')
export class WordsController {
  constructor(private readonly words: WordsService) {}

  @Get()
  @Public()
  @ApiOperation({ summary: "Distinct random words of one level, or a run's deck" })
  @ApiOkResponse({ type: [WordResponse] })
  @ApiBadRequestResponse({ type: ErrorResponse })
  @ApiNotFoundResponse({ type: ErrorResponse, description: 'The deck is unknown.' })
  deal(@Query() query: WordsQuery): Promise<WordResponse[]> {
    return this.words.deal(query);
  }
}
