import { ApiProperty, ApiPropertyOptional, IntersectionType } from '@nestjs/swagger';
import { ArrayMinSize, ArrayUnique, IsIn, MaxLength } from 'class-validator';
import { MAX_TEST_MINUTES, MAX_TEST_QUESTIONS } from '../../../engine/classes/limits';
import { countsAsRight, NO_ANSWER } from '../../../engine/classes/marking';
import {
  QUESTION_KINDS,
  type QuestionKind,
  TEST_LANGUAGES,
  type TestLanguage,
  type TestQuestion,
  WORD_QUESTION_KINDS,
  type WordQuestionKind,
} from '../../../engine/classes/test-question';
import { IsOneOf } from '../../platform/http/rules';
import { EditVersion } from '../../platform/http/versioned-edit';
import {
  AccountIdField,
  FlagField,
  IdField,
  SourceField,
  TimeField,
  WholeNumberField,
  WorkResponse,
} from '../access/request-parts';
import { Attempt } from '../tables/attempt.entity';
import { ClassTest } from '../tables/class-test.entity';
import { ATTEMPT_STATES, type AttemptState } from './attempt-state';

const MAX_ANSWER_CHARACTERS = 4000;
const KINDS = { message: `kinds must be a list of some of ${WORD_QUESTION_KINDS.join(', ')}.` };

export class TestParams {
  @IdField()
  testId!: number;
}

export class AttemptParams extends TestParams {
  @IdField()
  attemptId!: number;
}

export class TestContent {
  @SourceField()
  source!: string;

  @ApiPropertyOptional({
    enum: WORD_QUESTION_KINDS,
    isArray: true,
    description: 'For words. By default all.',
  })
  @IsIn(WORD_QUESTION_KINDS, { ...KINDS, each: true })
  @ArrayUnique(KINDS)
  @ArrayMinSize(1, KINDS)
  kinds: WordQuestionKind[] = [...WORD_QUESTION_KINDS];

  @WholeNumberField(1, MAX_TEST_QUESTIONS, { description: 'A short list or course gives fewer.' })
  count!: number;

  @ApiProperty({ enum: TEST_LANGUAGES, description: "Of the clues, or of a course's questions." })
  @IsOneOf(TEST_LANGUAGES)
  language!: TestLanguage;

  @WholeNumberField(0, 2 ** 32, {
    required: false,
    description: 'With the seed of a preview, a test gets the same questions.',
  })
  seed?: number;
}

export class TestTimes {
  @WholeNumberField(1, MAX_TEST_MINUTES)
  minutes!: number;

  @TimeField({ required: false, description: 'By default now, or as it is.' })
  opensAt?: string;

  @TimeField({ description: 'An attempt that began late also ends then.' })
  closesAt!: string;
}

export class TestRequest extends IntersectionType(TestContent, TestTimes) {}

export class TestEdit extends TestTimes {
  @EditVersion()
  version?: number;
}

export class AllowanceRequest {
  @ApiProperty()
  @AccountIdField()
  pupilId!: string;

  @WholeNumberField(1, MAX_TEST_MINUTES, {
    required: false,
    description: 'Without it, another attempt is allowed.',
  })
  extraMinutes?: number;
}

export class AcceptanceRequest {
  @WholeNumberField(0, MAX_TEST_QUESTIONS - 1, {
    description: "The question's place in the teacher's order.",
  })
  index!: number;

  @ApiProperty({
    description: 'The answer that the teacher saw. If it has changed since, it is a 409.',
  })
  @MaxLength(MAX_ANSWER_CHARACTERS, { message: 'text must be the answer.' })
  text!: string;

  @ApiProperty({ description: 'The same answer is then right for every pupil.' })
  @IsOneOf([true, false])
  isForAll!: boolean;

  @FlagField()
  isAccepted!: boolean;
}

export class AnswerRequest {
  @WholeNumberField(0, MAX_TEST_QUESTIONS - 1, {
    description: "The question's place in this pupil's order.",
  })
  position!: number;

  @ApiProperty({ description: 'What was typed, or the text of the chosen option.' })
  @MaxLength(MAX_ANSWER_CHARACTERS, {
    message: `text must be text of up to ${MAX_ANSWER_CHARACTERS} characters.`,
  })
  text!: string;

  @WholeNumberField(0, Number.MAX_SAFE_INTEGER, {
    description: 'An answer replaces only one with a lesser order, so it can safely be sent again.',
  })
  order!: number;
}

export class TestResponse extends WorkResponse {
  @ApiProperty({ enum: TEST_LANGUAGES })
  language!: TestLanguage;

  @ApiProperty({ type: 'integer' })
  questionCount!: number;

  @ApiProperty({ type: 'integer' })
  minutes!: number;

  @ApiProperty({ format: 'date-time' })
  opensAt!: string;

  @ApiProperty({ format: 'date-time' })
  closesAt!: string;

  @ApiProperty()
  isReleased!: boolean;
}

export class AskedQuestionResponse {
  @ApiProperty({ enum: QUESTION_KINDS })
  kind!: QuestionKind;

  @ApiProperty()
  text!: string;

  @ApiPropertyOptional()
  hint?: string;

  @ApiPropertyOptional({ type: [String] })
  options?: readonly string[];

  @ApiPropertyOptional({ type: [String] })
  pictures?: readonly string[];
}

export class QuestionWithAnswers extends AskedQuestionResponse {
  @ApiProperty({ type: [String] })
  answers!: readonly string[];

  @ApiPropertyOptional({
    type: [String],
    description: 'The teacher has accepted these for everybody.',
  })
  accepted?: readonly string[];

  @ApiPropertyOptional({ description: 'Anybody can look its answer up in Study.' })
  isPublished?: boolean;
}

export class MarkedAnswer {
  @ApiProperty()
  text!: string;

  @ApiProperty()
  isRight!: boolean;

  @ApiPropertyOptional({ description: 'This arrived after the time had run out.' })
  lateText?: string;

  @ApiPropertyOptional({ description: 'It arrived when the pupil could see the right answer.' })
  isAfterRelease?: boolean;

  @ApiPropertyOptional({ description: 'The teacher accepted it for this pupil.' })
  isAccepted?: boolean;
}

/** This is a marked attempt, with the questions in the teacher's order. */
export class MarkedPaper {
  @ApiProperty({ type: 'integer' })
  attemptId!: number;

  @ApiProperty({ type: 'integer' })
  right!: number;

  @ApiProperty({ type: [QuestionWithAnswers] })
  questions!: QuestionWithAnswers[];

  @ApiProperty({ type: [MarkedAnswer] })
  answers!: MarkedAnswer[];
}

export class WatchedPupil {
  @ApiProperty()
  id!: string;

  @ApiProperty()
  name!: string;

  @ApiProperty({ enum: ATTEMPT_STATES })
  state!: AttemptState;

  @ApiProperty({ type: 'integer' })
  answered!: number;

  @ApiProperty({
    type: 'integer',
    description: 'So many answers arrived after the time, and wait for the teacher.',
  })
  late!: number;

  @ApiProperty({
    type: 'integer',
    nullable: true,
    description: 'Null until an attempt has been started.',
  })
  right!: number | null;

  @ApiProperty({ type: 'integer' })
  secondsLeft!: number;

  @ApiProperty({ type: 'integer' })
  extraMinutes!: number;
}

export class TestDetails extends TestResponse {
  @ApiProperty({ type: [QuestionWithAnswers] })
  questions!: QuestionWithAnswers[];

  @ApiProperty({ type: [WatchedPupil] })
  pupils!: WatchedPupil[];
}

class SavedAnswer {
  @ApiProperty()
  text!: string;

  @ApiProperty({ type: 'integer' })
  order!: number;
}

class RunningAttempt {
  @ApiProperty({ type: 'integer' })
  id!: number;

  @ApiProperty({ type: 'integer' })
  msLeft!: number;

  @ApiProperty({
    type: 'integer',
    description: 'Since the start. A page uses it for the `order` of answers.',
  })
  msSpent!: number;

  @ApiProperty({ type: [AskedQuestionResponse] })
  questions!: AskedQuestionResponse[];

  @ApiProperty({ type: [SavedAnswer] })
  answers!: SavedAnswer[];
}

export class PupilTest extends TestResponse {
  @ApiProperty({ enum: ATTEMPT_STATES })
  state!: AttemptState;

  @ApiProperty({ type: 'integer', description: 'An attempt that starts now has this long.' })
  secondsIfStarted!: number;

  @ApiProperty()
  timeZone!: string;

  @ApiPropertyOptional({ description: 'It is there while the attempt is running.' })
  attempt?: RunningAttempt;

  @ApiPropertyOptional({ description: 'It is there once the results are released.' })
  paper?: MarkedPaper;
}

export class AnswerReceipt {
  @ApiProperty({
    description: 'The time had run out, so the answer counts only if the teacher accepts it.',
  })
  isLate!: boolean;
}

export function toTestResponse(test: ClassTest): Readonly<TestResponse> {
  const {
    id,
    version,
    source,
    title,
    language,
    questionCount,
    minutes,
    opensAt,
    closesAt,
    isReleased,
  } = test;
  return {
    id,
    version,
    source,
    title,
    language,
    questionCount,
    minutes,
    isReleased,
    opensAt: opensAt.toISOString(),
    closesAt: closesAt.toISOString(),
  };
}

export function toQuestionWithAnswers({
  kind,
  text,
  hint,
  options,
  pictures,
  answers,
  accepted,
  isPublished,
}: TestQuestion): QuestionWithAnswers {
  return { kind, text, hint, options, pictures, answers, accepted, isPublished };
}

export function toMarkedPaper(
  { questions }: ClassTest,
  { id, rightCount, answers }: Attempt,
): MarkedPaper {
  return {
    attemptId: id,
    right: rightCount,
    questions: questions.map(toQuestionWithAnswers),
    answers: questions.map((question, index) => {
      const { text, lateText, isAfterRelease, isAccepted } = answers[index] ?? NO_ANSWER;
      return {
        text,
        lateText,
        isAfterRelease,
        isAccepted,
        isRight: countsAsRight(question, answers[index]),
      };
    }),
  };
}
