import { ApiProperty } from '@nestjs/swagger';
import { IsWholeNumber, QueryNumber } from './rules';

export class IdParams {
  @ApiProperty({ type: 'integer' })
  @QueryNumber()
  @IsWholeNumber(0, Number.MAX_SAFE_INTEGER)
  id!: number;
}
