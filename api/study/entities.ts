import { CourseSeed } from './courses/course-seed.entity';
import { CourseRow } from './courses/course.entity';
import { FeedbackReceipt } from './feedback/feedback-receipt.entity';
import { QuestionReport } from './feedback/question-report.entity';
import { QuestionTally } from './feedback/question-tally.entity';
import { EntryRow } from './handbook/entry.entity';
import { Picture } from './pictures/picture.entity';
import { QuestionVersion } from './questions/question-version.entity';
import { QuestionRow } from './questions/question.entity';

/** Each has a `course`, and goes when that is deleted. */
export const COURSE_PARTS = [
  QuestionRow,
  QuestionVersion,
  QuestionTally,
  QuestionReport,
  EntryRow,
  Picture,
];

export const STUDY_ENTITIES = [CourseRow, CourseSeed, FeedbackReceipt, ...COURSE_PARTS];
