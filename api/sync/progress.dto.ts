import { ApiProperty } from '@nestjs/swagger';

export class CourseProgress {
  @ApiProperty({ description: 'Its id.' })
  course!: string;

  @ApiProperty({ type: 'integer' })
  answers!: number;

  @ApiProperty({ type: 'integer' })
  exams!: number;

  @ApiProperty({ type: 'integer' })
  passed!: number;

  @ApiProperty({ type: 'integer' })
  readiness!: number;
}

class CrushProgress {
  @ApiProperty({ type: 'integer' })
  played!: number;

  @ApiProperty({ type: 'integer' })
  best!: number;
}

class DuelProgress {
  @ApiProperty({ type: 'integer' })
  won!: number;

  @ApiProperty({ type: 'integer' })
  lost!: number;

  @ApiProperty({ type: 'integer' })
  drawn!: number;
}

/** The figures of a player's own Progress page. */
export class ProgressResponse {
  @ApiProperty({ type: 'integer' })
  streak!: number;

  @ApiProperty({ type: 'integer' })
  learnt!: number;

  @ApiProperty({ type: 'integer' })
  due!: number;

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

  @ApiProperty({ type: [String], description: 'The first few that are due.' })
  dueWords!: string[];

  @ApiProperty()
  crush!: CrushProgress;

  @ApiProperty({ description: 'Against bots.' })
  duel!: DuelProgress;

  @ApiProperty({ type: [CourseProgress] })
  courses!: CourseProgress[];
}
