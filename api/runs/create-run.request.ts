import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { IsOptional, ValidateBy, ValidateIf, type ValidationArguments } from 'class-validator';
import { DAILY_MODE } from '../../engine/crush';
import { MAX_NAME_CHARACTERS } from '../../engine/player/name';
import { type Level, LEVELS } from '../../engine/words/word';
import { IsPlayerName } from '../names/player-name.rule';
import { IsOneOf } from '../platform/http/rules';
import { RANKED_MODES, type RankedMode, rulesVersionsOf } from './modes';

const versionsFor = (about?: ValidationArguments): readonly unknown[] =>
  rulesVersionsOf((about?.object as CreateRunRequest).mode);

export class CreateRunRequest {
  @ApiProperty({ minLength: 1, maxLength: MAX_NAME_CHARACTERS, example: 'neon_fox' })
  @IsPlayerName()
  playerName!: string;

  @ApiProperty({ enum: RANKED_MODES })
  @IsOneOf(RANKED_MODES)
  mode!: RankedMode;

  @ApiPropertyOptional({
    type: 'integer',
    enum: LEVELS,
    example: 2,
    description: `Required, except in \`${DAILY_MODE}\`, where it has no effect.`,
  })
  @ValidateIf(({ mode, level }: CreateRunRequest) => mode !== DAILY_MODE || level !== undefined)
  @IsOneOf(LEVELS)
  level?: Level;

  @ApiPropertyOptional({
    type: 'integer',
    nullable: true,
    example: 2,
    description: 'By default, the newest.',
  })
  @IsOptional()
  @ValidateBy(
    {
      name: 'isRulesVersion',
      validator: { validate: (value, about): boolean => versionsFor(about).includes(value) },
    },
    { message: (about): string => `rulesVersion must be ${versionsFor(about).join(' or ')}.` },
  )
  rulesVersion?: number | null;
}
