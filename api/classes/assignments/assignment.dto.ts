import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { ArrayMinSize, IsOptional, IsString } from 'class-validator';
import { type Goal, GOALS } from '../../../engine/classes/goals';
import { MAX_TRAINING_MINUTES } from '../../../engine/classes/limits';
import { IsOneOf } from '../../platform/http/rules';
import { EditVersion } from '../../platform/http/versioned-edit';
import {
  AccountIdField,
  DayField,
  IdField,
  SourceField,
  WholeNumberField,
  WorkResponse,
} from '../access/request-parts';
import { Assignment } from '../tables/assignment.entity';

const ALL_GOALS = Object.values(GOALS).flat();

export class AssignmentParams {
  @IdField()
  assignmentId!: number;
}

class AssignmentTerms {
  @DayField()
  dueDay!: string;

  @WholeNumberField(0, MAX_TRAINING_MINUTES, {
    required: false,
    description: 'The percentage for `recall`, or the number of `letters` or `minutes`.',
  })
  amount?: number;

  @ApiPropertyOptional({ type: [String], description: 'Without it, the whole class.' })
  @IsOptional()
  @AccountIdField({ each: true })
  @ArrayMinSize(1, { message: 'pupilIds must be a list of at least one pupil.' })
  pupilIds?: string[];
}

export class AssignmentEdit extends AssignmentTerms {
  @EditVersion()
  version?: number;
}

export class AssignmentRequest extends AssignmentTerms {
  @SourceField()
  source!: string;

  @ApiProperty({ enum: ALL_GOALS })
  @IsOneOf(ALL_GOALS)
  goal!: Goal;

  @ApiPropertyOptional({
    type: [String],
    description: "The tickets' numbers; or for `recall`, some of the words in place of all.",
  })
  @IsOptional()
  @IsString({ each: true, message: 'targets must hold only texts.' })
  @ArrayMinSize(1, { message: 'targets must be a list of at least one text.' })
  targets?: string[];
}

export class AssignmentResponse extends WorkResponse {
  @ApiProperty({ enum: ALL_GOALS })
  goal!: Goal;

  @ApiProperty({ type: 'integer' })
  amount!: number;

  @ApiProperty({ type: 'integer', description: 'Of its words or tickets.' })
  targetCount!: number;

  @ApiProperty({ type: [String] })
  tickets!: string[];

  @ApiProperty({ format: 'date' })
  dueDay!: string;
}

export class ManagedAssignment extends AssignmentResponse {
  @ApiProperty({ type: [String], nullable: true, description: 'Null for the whole class.' })
  pupilIds!: string[] | null;
}

export function toAssignmentResponse({
  id,
  version,
  source,
  title,
  goal,
  amount,
  targets,
  dueDay,
}: Assignment): Readonly<AssignmentResponse> {
  return {
    id,
    version,
    source,
    title,
    goal,
    amount,
    dueDay,
    targetCount: targets.length,
    tickets: goal === 'tickets' ? targets : [],
  };
}
