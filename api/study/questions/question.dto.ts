import { ApiProperty, ApiPropertyOptional, OmitType } from '@nestjs/swagger';
import { Allow, IsOptional } from 'class-validator';
import { type Status, STATUSES } from '../../../engine/study';
import { MAX } from '../../../formats/study/limits';
import { SearchQuery } from '../../platform/http/paging';
import { AreIds, IsOneOf, IsText, IsWholeNumber } from '../../platform/http/rules';
import { FileOutcome, QuestionShape } from '../shapes.dto';
import { DOUBTS } from './doubts';

const MAX_VERSION = 2 ** 31 - 1;

export class QuestionsQuery extends SearchQuery {
  @ApiPropertyOptional({ enum: STATUSES })
  @IsOptional()
  @IsOneOf(STATUSES)
  status?: Status;

  @ApiPropertyOptional()
  @IsOptional()
  @IsText(0, MAX.topic)
  topic?: string;
}

export class QuestionRequest extends OmitType(QuestionShape, ['id']) {
  @ApiPropertyOptional({ description: 'For a new one. By default it is drawn.' })
  @Allow()
  id?: string;

  @ApiPropertyOptional({ enum: STATUSES, description: 'By default draft, or as it is.' })
  @Allow()
  status?: Status;

  @ApiPropertyOptional({ type: 'integer', description: 'That was edited. If it is old, 409.' })
  @IsOptional()
  @IsWholeNumber(1, MAX_VERSION)
  version?: number;
}

export class StatusRequest {
  @ApiProperty({ enum: STATUSES })
  @IsOneOf(STATUSES)
  status!: Status;

  @AreIds({ required: false, description: 'These questions.' })
  @IsOptional()
  serials?: number[];

  @ApiPropertyOptional({ enum: STATUSES, description: 'Or all that have this status.' })
  @IsOptional()
  @IsOneOf(STATUSES)
  from?: Status;
}

export class StatusResponse {
  @ApiProperty({ type: 'integer' })
  changed!: number;
}

export class RestoreRequest {
  @ApiProperty({ type: 'integer' })
  @IsWholeNumber(1, MAX_VERSION)
  version!: number;
}

export class VersionResponse extends QuestionShape {
  @ApiProperty({ type: 'integer' })
  version!: number;

  @ApiProperty({ format: 'date-time' })
  savedAt!: string;
}

export class ManagedQuestion extends VersionResponse {
  @ApiProperty({ type: 'integer' })
  serial!: number;

  @ApiProperty({ enum: STATUSES })
  status!: Status;

  @ApiProperty({ type: 'integer', description: "Everybody's, since its right answer was set." })
  answers!: number;

  @ApiProperty({ type: 'integer' })
  wrong!: number;

  @ApiProperty({ type: [String] })
  missingPictures!: string[];
}

class DoubtShape {
  @ApiProperty({ enum: Object.keys(DOUBTS) })
  kind!: keyof typeof DOUBTS;

  @ApiProperty({ type: [String], description: 'Ids, rows or names.' })
  about!: string[];
}

export class QuestionsOutcome extends FileOutcome {
  @ApiProperty({ type: [DoubtShape], description: 'What is taken, but may not have been meant.' })
  doubts!: DoubtShape[];

  @ApiProperty({ type: [String], description: 'That the course did not have.' })
  newTopics!: string[];

  @ApiProperty({ type: [QuestionShape], description: 'The first 50.' })
  preview!: readonly QuestionShape[];
}
