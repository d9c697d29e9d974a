import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { AdminModule } from '../admin/admin.module';
import { AuthModule } from '../auth/auth.module';
import { SharedWordListsModule } from '../class-lists/shared-word-lists.module';
import { StudyModule } from '../study/study.module';
import { VocabularyModule } from '../vocabulary/vocabulary.module';
import { AssignmentsController } from './assignments/assignments.controller';
import { AssignmentsService } from './assignments/assignments.service';
import { ClassGames } from './games/class-games';
import { HomeworkController } from './homework/homework.controller';
import { HomeworkService } from './homework/homework.service';
import { TeacherListsController } from './lists/teacher-lists.controller';
import { VisibleListsController } from './lists/visible-lists.controller';
import { ListAudience } from './material/list-audience';
import { MaterialService } from './material/material.service';
import { ClassReport } from './reports/class-report';
import { PupilReports } from './reports/pupil-reports';
import { ClassReportsController } from './reports/reports.controller';
import { WordReport } from './reports/word-report';
import { ClassesController } from './roster/classes.controller';
import { ClassesService } from './roster/classes.service';
import { PupilsController } from './roster/pupils.controller';
import { PupilsService } from './roster/pupils.service';
import { PupilSummaries } from './summaries/pupil-summaries';
import { AttemptsController } from './tests/attempts.controller';
import { AttemptsService } from './tests/attempts.service';
import { TestMaker } from './tests/test-maker';
import { TestsController } from './tests/tests.controller';
import { TestsService } from './tests/tests.service';

@Module({
  imports: [
    AuthModule,
    AdminModule,
    AccountsModule,
    SharedWordListsModule,
    VocabularyModule,
    StudyModule,
  ],
  controllers: [
    ClassesController,
    PupilsController,
    VisibleListsController,
    TeacherListsController,
    AssignmentsController,
    TestsController,
    AttemptsController,
    ClassReportsController,
    HomeworkController,
  ],
  providers: [
    ClassesService,
    PupilsService,
    ListAudience,
    MaterialService,
    PupilSummaries,
    AssignmentsService,
    TestMaker,
    TestsService,
    AttemptsService,
    ClassReport,
    WordReport,
    PupilReports,
    HomeworkService,
    ClassGames,
  ],
  exports: [ClassGames],
})
export class ClassesModule {}
