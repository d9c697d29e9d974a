import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { IsOptional } from 'class-validator';
import { MAX_NAME_CHARACTERS } from '../../engine/player/name';
import { type Mode, MODES, RULES_VERSIONS } from '../../engine/typing';
import { type Level, LEVELS } from '../../engine/words/word';
import { IsPlayerName } from '../names/player-name.rule';
import { IsOneOf } from '../platform/http/rules';

export class CreateRunRequest {
  @ApiProperty({ minLength: 1, maxLength: MAX_NAME_CHARACTERS, example: 'neon_fox' })
  @IsPlayerName()
  playerName!: string;

  @ApiProperty({ enum: MODES })
  @IsOneOf(MODES)
  mode!: Mode;

  @ApiProperty({ type: 'integer', enum: LEVELS, example: 2 })
  @IsOneOf(LEVELS)
  level!: Level;

  @ApiPropertyOptional({
    type: 'integer',
    nullable: true,
    example: 1,
    description: 'By default, the newest.',
  })
  @IsOptional()
  @IsOneOf(RULES_VERSIONS)
  rulesVersion?: number | null;
}
