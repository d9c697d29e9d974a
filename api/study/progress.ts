import { ApiProperty } from '@nestjs/swagger';
import {
  countAnswers,
  courseIdOf,
  examHistory,
  EXAMS,
  latestExam,
  readiness,
  resultOf,
  STUDY_RECORD,
  studyWorkIn,
} from '../../engine/study';
import type { ProgressRules } from '../games/game-manifest';

const MAX_COURSES = 20;

class CourseProgress {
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

class StudyFigures {
  @ApiProperty({ type: [CourseProgress] })
  courses!: CourseProgress[];
}

export const progress: ProgressRules<StudyFigures> = {
  projections: [STUDY_RECORD, EXAMS],
  Figures: StudyFigures,
  workIn: (event, stateOf) => studyWorkIn(event, stateOf(EXAMS)),
  figuresOf: (stateOf, now) => ({
    courses: [...stateOf(STUDY_RECORD).courses].slice(0, MAX_COURSES).map(([course, record]) => {
      const history = examHistory(stateOf(EXAMS), course, now);
      return {
        course: courseIdOf(course),
        answers: countAnswers({ record }),
        exams: history.length,
        passed: history.filter(({ ending }) => ending === 'passed').length,
        readiness: readiness(history),
      };
    }),
  }),
  // An exam that is under way ends by itself when its time runs out.
  isChanging: (stateOf, now) =>
    [...stateOf(EXAMS).keys()].some((course) => {
      const exam = latestExam(stateOf(EXAMS), course, now);
      return exam !== undefined && resultOf(exam, now) === undefined;
    }),
};
