import { ApiProperty } from '@nestjs/swagger';
import type { DatabaseSettings } from '../settings/settings';

export class HealthResponse {
  @ApiProperty({ enum: ['ok'] })
  status!: 'ok';

  @ApiProperty({ enum: ['mysql', 'sqlite'] })
  database!: DatabaseSettings['type'];
}
