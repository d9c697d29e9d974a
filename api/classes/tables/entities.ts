import { AssignmentResult } from './assignment-result.entity';
import { Assignment } from './assignment.entity';
import { Attempt } from './attempt.entity';
import { ClassGameResult } from './class-game-result.entity';
import { ClassGame } from './class-game.entity';
import { ClassTest } from './class-test.entity';
import { Member } from './member.entity';
import { PupilSummary } from './pupil-summary.entity';
import { SchoolClass } from './school-class.entity';
import { ShownList } from './shown-list.entity';

export const CLASS_ENTITIES = [
  SchoolClass,
  Member,
  ShownList,
  Assignment,
  AssignmentResult,
  PupilSummary,
  ClassTest,
  Attempt,
  ClassGame,
  ClassGameResult,
];
