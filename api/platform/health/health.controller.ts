import { Controller, Get, Header } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiServiceUnavailableResponse } from '@nestjs/swagger';
import { Public } from '../http/access';
import { ErrorResponse } from '../http/api-error';
import { HealthResponse } from './health.response';
import { HealthService } from './health.service';

@Controller('health')
export class HealthController {
  constructor(private readonly health: HealthService) {}

  @Get()
  @Public()
  // The Android app's own page asks this route whether an address is a server of ours.
  @Header('Access-Control-Allow-Origin', '*')
  @ApiOperation({ summary: 'Whether the database answers, and its disk has room' })
  @ApiOkResponse({ type: HealthResponse })
  @ApiServiceUnavailableResponse({ type: ErrorResponse })
  check(): Promise<HealthResponse> {
    return this.health.check();
  }
}
