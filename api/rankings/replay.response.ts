import { ApiProperty } from '@nestjs/swagger';
import { type Mode, MODES } from '../../engine/typing';
import { type Level, LEVELS } from '../../engine/words/word';
import { type Replay, REPLAY_FORMAT, REPLAY_VERSION } from '../../formats/typing/replay';
import { WordResponse } from '../words/word.response';

export class ReplayResponse implements Replay {
  @ApiProperty({ enum: [REPLAY_FORMAT] })
  format!: typeof REPLAY_FORMAT;

  @ApiProperty({ type: 'integer', example: REPLAY_VERSION })
  version!: number;

  @ApiProperty()
  playerName!: string;

  @ApiProperty({ enum: MODES })
  mode!: Mode;

  @ApiProperty({ format: 'date-time' })
  createdAt!: string;

  @ApiProperty()
  score!: number;

  @ApiProperty({ type: 'integer' })
  maxCombo!: number;

  @ApiProperty({ type: 'integer' })
  rulesVersion!: number;

  @ApiProperty({ type: 'integer', enum: LEVELS })
  level!: Level;

  @ApiProperty({ type: 'integer' })
  seed!: number;

  @ApiProperty({ type: [WordResponse], description: "In the run's order." })
  deck!: WordResponse[];

  @ApiProperty({ description: 'The input log, as text.' })
  log!: string;
}
