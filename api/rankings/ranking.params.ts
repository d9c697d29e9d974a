import { ApiProperty } from '@nestjs/swagger';
import { IsWholeNumber, QueryNumber } from '../platform/http/rules';

export class RankingParams {
  @ApiProperty({ type: 'integer' })
  @QueryNumber()
  @IsWholeNumber(0, Number.MAX_SAFE_INTEGER)
  id!: number;
}
