import { applyDecorators } from '@nestjs/common';
import {
  ApiExtraModels,
  ApiOkResponse,
  ApiProperty,
  ApiPropertyOptional,
  refs,
} from '@nestjs/swagger';
import { DAILY_MODE, DICTIONARIES, type DictionaryName } from '../../engine/crush';
import { type Mode, MODES } from '../../engine/typing';
import { type Level, LEVELS } from '../../engine/words/word';
import {
  CRUSH_REPLAY_FORMAT,
  CRUSH_REPLAY_VERSION,
  type CrushReplay,
} from '../../formats/crush/replay';
import { type Replay, REPLAY_FORMAT, REPLAY_VERSION } from '../../formats/typing/replay';
import type { RunsService } from '../runs/runs.service';
import { WordResponse } from '../words/word.response';
import type { Ranking } from './ranking.entity';

class ReplayOfAnyGame {
  @ApiProperty({ type: 'integer', example: 1 })
  version!: number;

  @ApiProperty()
  playerName!: string;

  @ApiProperty({ format: 'date-time' })
  createdAt!: string;

  @ApiProperty()
  score!: number;

  @ApiProperty({ type: 'integer' })
  maxCombo!: number;

  @ApiProperty({ type: 'integer' })
  rulesVersion!: number;

  @ApiProperty({ type: 'integer' })
  seed!: number;

  @ApiProperty({ description: 'The input log, as text.' })
  log!: string;
}

export class ReplayResponse extends ReplayOfAnyGame implements Replay {
  @ApiProperty({ enum: [REPLAY_FORMAT] })
  format!: typeof REPLAY_FORMAT;

  @ApiProperty({ enum: MODES })
  mode!: Mode;

  @ApiPropertyOptional({ format: 'date', description: "The UTC day of a Daily run's board." })
  day?: string;

  @ApiProperty({ type: 'integer', enum: LEVELS })
  level!: Level;

  @ApiProperty({ type: [WordResponse], description: "In the run's order." })
  deck!: WordResponse[];
}

export class CrushReplayResponse extends ReplayOfAnyGame implements CrushReplay {
  @ApiProperty({ enum: [CRUSH_REPLAY_FORMAT] })
  format!: typeof CRUSH_REPLAY_FORMAT;

  @ApiProperty({ enum: [DAILY_MODE] })
  mode!: typeof DAILY_MODE;

  @ApiProperty({ enum: DICTIONARIES })
  dictionary!: DictionaryName;

  @ApiProperty({ type: 'integer' })
  side!: number;

  @ApiProperty({ type: 'integer' })
  moves!: number;
}

export type AnyReplayResponse = ReplayResponse | CrushReplayResponse;

export function AnswersWithReplay(): MethodDecorator {
  const kinds = [ReplayResponse, CrushReplayResponse];
  return applyDecorators(
    ApiExtraModels(...kinds),
    ApiOkResponse({ schema: { oneOf: refs(...kinds) } }),
  );
}

export function toReplayResponse(
  { playerName, createdAt, score, maxCombo, day }: Ranking,
  setup: Awaited<ReturnType<RunsService['setupOf']>>,
  log: string,
): AnyReplayResponse {
  const claims = { playerName, createdAt: createdAt.toISOString(), score, maxCombo };
  return setup.mode === DAILY_MODE
    ? { format: CRUSH_REPLAY_FORMAT, version: CRUSH_REPLAY_VERSION, ...claims, ...setup, log }
    : {
        format: REPLAY_FORMAT,
        version: REPLAY_VERSION,
        ...claims,
        day: day ?? undefined,
        ...setup,
        log,
      };
}
