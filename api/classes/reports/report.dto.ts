import { ApiExtraModels, ApiProperty, ApiPropertyOptional, getSchemaPath } from '@nestjs/swagger';
import { IsOptional } from 'class-validator';
import { MAX_MATERIAL_WORDS } from '../../../engine/classes/limits';
import type { WordStatus } from '../../../engine/memory/remembered-word';
import { IsOneOf, IsWholeNumber, QueryNumber } from '../../platform/http/rules';
import { IdField } from '../access/request-parts';
import { AssignmentResponse } from '../assignments/assignment.dto';
import { TestResponse } from '../tests/test.dto';

export const CELL_STATUSES = ['done', 'late', 'partly', 'notBegun'] as const;
export const CONCERNS = ['homework', 'lowMark', 'missedTest'] as const;
export type Concern = (typeof CONCERNS)[number];
const WORD_STATUSES = ['new', 'learning', 'learnt', 'strong'];

export class ReportQuery {
  @ApiPropertyOptional({
    type: 'integer',
    default: 0,
    description: 'Page 0 has the latest 12 columns.',
  })
  @QueryNumber()
  @IsWholeNumber(0, 1000)
  page: number = 0;
}

export class HardWordsQuery {
  @ApiProperty({ enum: ['assignment', 'test'] })
  @IsOneOf(['assignment', 'test'])
  kind!: 'assignment' | 'test';

  @IdField()
  id!: number;

  @ApiPropertyOptional({
    type: 'integer',
    description: 'Gives the words in their own order, from this place on, and not the hardest.',
  })
  @IsOptional()
  @QueryNumber()
  @IsWholeNumber(0, MAX_MATERIAL_WORDS)
  from?: number;
}

class PlayedGame {
  @ApiProperty({ example: 'race' })
  game!: string;

  @ApiProperty({ description: 'The name of its words.' })
  title!: string;
}

export class ReportColumn {
  @ApiPropertyOptional({ description: 'A column has an assignment, a test or a live game.' })
  assignment?: AssignmentResponse;

  @ApiPropertyOptional()
  test?: TestResponse;

  @ApiPropertyOptional()
  game?: PlayedGame;

  @ApiProperty({
    format: 'date-time',
    description: 'It is due, closes, or was played at this time.',
  })
  endsAt!: string;

  @ApiProperty()
  isOver!: boolean;
}

export class ReportCell {
  @ApiProperty({ enum: CELL_STATUSES })
  status!: (typeof CELL_STATUSES)[number];

  @ApiProperty({
    type: 'integer',
    description: "Of the assignment's goal, the test's questions or the game's words.",
  })
  percent!: number;

  @ApiPropertyOptional({ type: 'integer', description: 'A finished test has this and a mark.' })
  right?: number;

  @ApiPropertyOptional({ type: 'integer', minimum: 2, maximum: 5 })
  mark?: number;

  @ApiPropertyOptional({ type: 'integer', description: 'In a live game.' })
  score?: number;

  @ApiPropertyOptional({ description: 'Two pupils gave these answers from one seat.' })
  isShared?: boolean;

  @ApiPropertyOptional({ format: 'date-time' })
  doneAt?: string;

  @ApiPropertyOptional({
    format: 'date-time',
    description: 'It is there if work that was done in time reached the server after its due date.',
  })
  arrivedAt?: string;
}

class PupilRow {
  @ApiProperty()
  id!: string;

  @ApiProperty()
  name!: string;
}

export class ReportRow extends PupilRow {
  @ApiProperty({ description: 'The pupil has been moved to another class.' })
  isFormer!: boolean;

  @ApiProperty({
    enum: CONCERNS,
    isArray: true,
    description: 'Why the pupil may need help, by the last 14 days.',
  })
  concerns!: Concern[];

  @ApiProperty({
    type: 'array',
    items: { allOf: [{ $ref: getSchemaPath(ReportCell) }], nullable: true },
    description: 'Null where the work was not set for this pupil.',
  })
  cells!: (ReportCell | null)[];
}

@ApiExtraModels(ReportCell)
export class ClassReportResponse {
  @ApiProperty({ type: [ReportColumn], description: 'The oldest is first.' })
  columns!: ReportColumn[];

  @ApiProperty({ type: [ReportRow] })
  pupils!: ReportRow[];

  @ApiProperty()
  hasEarlier!: boolean;

  @ApiProperty({
    description: 'Some work that has arrived is not counted yet. Ask again in a moment.',
  })
  isUpdating!: boolean;
}

export class WordCell {
  @ApiProperty({
    enum: WORD_STATUSES,
    description: 'In a test, `learnt` is a right answer and `new` is none.',
  })
  status!: WordStatus;

  @ApiProperty({ type: 'integer', description: "Wrong answers among the word's last 10 reviews." })
  misses!: number;
}

class WordsRow extends PupilRow {
  @ApiProperty({ type: [WordCell] })
  cells!: WordCell[];
}

class WordColumn {
  @ApiProperty()
  word!: string;

  @ApiProperty({ type: 'integer', description: 'So many pupils have missed it.' })
  missedBy!: number;
}

export class WordsReport {
  @ApiProperty({ type: [WordColumn], description: 'Up to 100.' })
  words!: WordColumn[];

  @ApiProperty({ type: 'integer' })
  wordCount!: number;

  @ApiProperty({ type: [WordsRow] })
  pupils!: WordsRow[];

  @ApiProperty()
  isUpdating!: boolean;
}

class DayOfWork {
  @ApiProperty({ format: 'date' })
  day!: string;

  @ApiProperty({ type: 'integer' })
  minutes!: number;
}

class TakenTest extends TestResponse {
  @ApiProperty({ type: 'integer' })
  attemptId!: number;

  @ApiProperty({ type: 'integer' })
  right!: number;

  @ApiProperty({ description: 'It is false for an attempt that a later one has replaced.' })
  counts!: boolean;

  @ApiProperty()
  isRunning!: boolean;
}

export class PupilReport extends PupilRow {
  @ApiProperty({
    type: [DayOfWork],
    description: 'The last 28 days. A pupil who has been moved has none.',
  })
  days!: DayOfWork[];

  @ApiProperty({ type: 'integer', nullable: true })
  learnt!: number | null;

  @ApiProperty({ type: 'integer', nullable: true, description: 'In WPM.' })
  speed!: number | null;

  @ApiProperty({ type: [TakenTest], description: 'One for each attempt, with the latest first.' })
  tests!: TakenTest[];

  @ApiProperty()
  isUpdating!: boolean;
}

export class WorkbookRequest {
  @ApiProperty({
    type: 'array',
    items: { type: 'array', items: { oneOf: [{ type: 'string' }, { type: 'number' }] } },
  })
  rows!: (string | number)[][];
}
