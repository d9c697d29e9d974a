import { ApiProperty } from '@nestjs/swagger';
import { TYPING_RECORD, typingWorkIn } from '../../engine/typing';
import type { ProgressRules } from '../games/game-manifest';

class TypeFigures {
  @ApiProperty({ type: 'integer' })
  runs!: number;

  @ApiProperty({ type: 'integer' })
  shattered!: number;

  @ApiProperty({
    type: Number,
    nullable: true,
    description: 'In WPM. Null until a run has set one.',
  })
  bestSpeed!: number | null;
}

export const progress: ProgressRules<TypeFigures> = {
  projections: [TYPING_RECORD],
  Figures: TypeFigures,
  workIn: typingWorkIn,
  figuresOf: (stateOf) => {
    const { runs, destroyed, bestSpeed } = stateOf(TYPING_RECORD);
    return { runs, shattered: destroyed, bestSpeed: bestSpeed > 0 ? bestSpeed : null };
  },
};
