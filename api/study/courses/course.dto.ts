import { ApiProperty, ApiPropertyOptional, IntersectionType, PickType } from '@nestjs/swagger';
import { Allow, Matches } from 'class-validator';
import { IsOneOf } from '../../platform/http/rules';
import { EditVersion } from '../../platform/http/versioned-edit';
import { ListedWord } from '../../words/listed-word';
import { CourseParams, EntryShape, NameShape, QuestionShape } from '../shapes.dto';

class TopicShape {
  @ApiProperty()
  id!: string;

  @ApiProperty({ type: [NameShape] })
  names!: readonly NameShape[];
}

class ExamShape {
  @ApiProperty({ type: 'integer', example: 20 })
  questions!: number;

  @ApiProperty({ type: 'integer', example: 25 })
  minutes!: number;

  @ApiProperty({ type: 'integer', example: 2, description: 'That are allowed.' })
  errors!: number;
}

class BaseAmountShape {
  @ApiProperty({ example: 'BHM' })
  name!: string;

  @ApiProperty({ type: 'integer' })
  value!: number;

  @ApiProperty({ example: 'UZS' })
  currency!: string;
}

class SettingsShape {
  @ApiProperty({ type: [NameShape] })
  @Allow()
  names!: readonly NameShape[];

  @ApiProperty({ description: 'Its pages say that it is a model-written sample.' })
  @Allow()
  isSample!: boolean;

  @ApiProperty({ description: 'Each word of the bank is a question too.' })
  @Allow()
  fromBank!: boolean;

  @ApiProperty()
  @Allow()
  exam!: ExamShape;

  @ApiProperty({ type: [TopicShape] })
  @Allow()
  topics!: readonly TopicShape[];

  @ApiProperty({ description: 'What fines are counted in.' })
  @Allow()
  baseAmount!: BaseAmountShape;
}

class OpenableCourse extends SettingsShape {
  @ApiProperty({ default: true, description: 'Learners see it.' })
  @IsOneOf([true, false])
  isOpen: boolean = true;
}

export class CourseRequest extends OpenableCourse {
  @EditVersion()
  version?: number;
}

export class NewCourseRequest extends IntersectionType(CourseParams, OpenableCourse) {}

export class CourseCounts {
  @ApiProperty({ type: 'integer' })
  draft!: number;

  @ApiProperty({ type: 'integer' })
  review!: number;

  @ApiProperty({ type: 'integer' })
  published!: number;

  @ApiProperty({ type: 'integer' })
  test!: number;

  @ApiProperty({ type: 'integer' })
  archived!: number;

  @ApiProperty({ type: 'integer', description: 'That are not resolved.' })
  reports!: number;
}

export class ManagedCourse extends OpenableCourse {
  @ApiProperty({ type: 'integer', description: 'The version of its settings.' })
  version!: number;

  @ApiProperty()
  id!: string;

  @ApiProperty()
  counts!: CourseCounts;
}

export class CourseSummary extends PickType(SettingsShape, ['names', 'isSample']) {
  @ApiProperty()
  id!: string;

  @ApiProperty({ description: 'A copy with another is out of date.' })
  revision!: string;

  @ApiPropertyOptional({ description: 'Tells it from a deleted course that had the same id.' })
  identity?: string;
}

class PictureShape {
  @ApiProperty({ description: 'Its name in lower case, with no folder or ending.' })
  key!: string;

  @ApiProperty()
  digest!: string;
}

class BankShape {
  @ApiProperty({ type: [ListedWord] })
  words!: readonly ListedWord[];

  @ApiProperty({ type: 'array', items: { type: 'array', items: { type: 'string' } } })
  synonyms!: readonly (readonly string[])[];

  @ApiProperty({ type: 'array', items: { type: 'array', items: { type: 'string' } } })
  themes!: readonly (readonly string[])[];

  @ApiProperty({ type: [String], description: 'Words that could be made by misspelling others.' })
  realWords!: readonly string[];
}

class PublishedQuestion extends QuestionShape {
  @ApiProperty({ type: 'integer', description: 'Send it back with the answers.' })
  version!: number;
}

class TicketShape {
  @ApiProperty({ type: 'integer' })
  number!: number;

  @ApiProperty({ type: [String] })
  ids!: readonly string[];
}

export class CoursePartParams extends CourseParams {
  @ApiProperty({ description: 'As the outline gives it.' })
  @Matches(/^[\da-f]{1,64}$/, { message: 'digest must be hexadecimal.' })
  digest!: string;
}

class CoursePartShape {
  @ApiProperty({ enum: ['questions', 'handbook'] })
  field!: 'questions' | 'handbook';

  @ApiProperty({ type: 'integer', description: 'The part is so many of the next items.' })
  size!: number;

  @ApiProperty()
  digest!: string;
}

export class CourseOutlineResponse extends IntersectionType(CourseSummary, SettingsShape) {
  @ApiProperty({ type: [CoursePartShape] })
  parts!: readonly CoursePartShape[];

  @ApiProperty({ type: [TicketShape], description: 'A question keeps its ticket when others go.' })
  tickets!: readonly TicketShape[];

  @ApiProperty({ type: [PictureShape] })
  pictures!: readonly PictureShape[];

  @ApiPropertyOptional()
  bank?: BankShape;
}

export class CourseResponse extends CourseOutlineResponse {
  @ApiProperty({ type: [PublishedQuestion], description: 'The published ones.' })
  questions!: readonly PublishedQuestion[];

  @ApiProperty({ type: [EntryShape] })
  handbook!: readonly EntryShape[];
}
