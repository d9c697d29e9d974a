import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { type Level, LEVELS, type Translations } from '../../engine/words/word';

export class WordResponse {
  @ApiProperty({ type: 'integer' })
  id!: number;

  @ApiProperty({ example: 'bridge' })
  word!: string;

  @ApiProperty({ type: 'integer', enum: LEVELS, example: 2 })
  level!: Level;

  @ApiProperty({ type: 'integer', example: 22 })
  points!: number;

  @ApiPropertyOptional({ example: 'a road built over water' })
  meaning?: string;

  @ApiPropertyOptional({
    type: 'object',
    additionalProperties: { type: 'string' },
    example: { uz: 'koʻprik', ru: 'мост' },
  })
  translations?: Translations;
}
