import { Controller, Get, Query } from '@nestjs/common';
import {
  ApiBadRequestResponse,
  ApiOkResponse,
  ApiOperation,
  ApiServiceUnavailableResponse,
} from '@nestjs/swagger';
import { Public } from '../platform/http/access';
import { ErrorResponse } from '../platform/http/api-error';
import { CrushFeatures, LookUpQuery, LookUpResponse } from './look-up.dto';
import { LookUpService } from './look-up.service';

@Controller('crush')
export class CrushController {
  constructor(private readonly lookUps: LookUpService) {}

  @Get('features')
  @Public()
  @ApiOperation({ summary: 'What this server offers Crush' })
  @ApiOkResponse({ type: CrushFeatures })
  features(): CrushFeatures {
    return { lookUp: this.lookUps.isOnline };
  }

  @Get('look-up')
  @Public()
  @ApiOperation({ summary: 'Whether a Turkish text is a word' })
  @ApiOkResponse({ type: LookUpResponse })
  @ApiBadRequestResponse({ type: ErrorResponse })
  @ApiServiceUnavailableResponse({ type: ErrorResponse, description: 'TDK gave no answer.' })
  async lookUp(@Query() { word }: LookUpQuery): Promise<LookUpResponse> {
    return { word, isWord: await this.lookUps.isWord(word) };
  }
}
