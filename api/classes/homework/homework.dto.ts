import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { AssignmentResponse } from '../assignments/assignment.dto';
import { ReportCell } from '../reports/report.dto';
import { ATTEMPT_STATES, type AttemptState } from '../tests/attempt-state';
import { TestResponse } from '../tests/test.dto';

export class DueAssignment extends AssignmentResponse {
  @ApiProperty()
  result!: ReportCell;

  @ApiProperty()
  isOver!: boolean;

  @ApiProperty({ type: [String], description: 'The next of its words or tickets to work on.' })
  remaining!: string[];
}

export class DueTest extends TestResponse {
  @ApiProperty({ enum: ATTEMPT_STATES })
  state!: AttemptState;

  @ApiPropertyOptional({
    type: 'integer',
    description: 'It is there once the results are released.',
  })
  right?: number;
}

export class OwnClass {
  @ApiProperty({ type: 'integer' })
  id!: number;

  @ApiProperty()
  name!: string;

  @ApiProperty()
  timeZone!: string;

  @ApiProperty({ description: "The pupil's own name in this class." })
  pupilName!: string;

  @ApiProperty({ description: 'The teacher has not approved the pupil yet.' })
  isWaiting!: boolean;

  @ApiProperty({
    type: [DueAssignment],
    description: 'Those of the last 30 days and later, by due date.',
  })
  assignments!: DueAssignment[];

  @ApiProperty({ type: [DueTest] })
  tests!: DueTest[];
}

class RunningTest {
  @ApiProperty({ type: 'integer' })
  classId!: number;

  @ApiProperty({ type: 'integer' })
  testId!: number;
}

export class PupilStatus {
  @ApiProperty()
  isPupil!: boolean;

  @ApiPropertyOptional()
  runningTest?: RunningTest;
}
