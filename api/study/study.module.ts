import { Module } from '@nestjs/common';
import { AdminModule } from '../admin/admin.module';
import { ImportsModule } from '../imports/imports.module';
import { WordsModule } from '../words/words.module';
import { CourseFiles } from './course-files';
import { CourseMaterial } from './course-material';
import { CourseSeeder } from './course-seeder';
import { AdminCoursesController } from './courses/admin-courses.controller';
import { BankWords } from './courses/bank-words';
import { Courses } from './courses/courses';
import { CoursesController } from './courses/courses.controller';
import { PublishedCourses } from './courses/published-courses';
import { FeedbackAdminService } from './feedback/feedback-admin.service';
import { FeedbackController } from './feedback/feedback.controller';
import { FeedbackService } from './feedback/feedback.service';
import { HandbookController } from './handbook/handbook.controller';
import { HandbookService } from './handbook/handbook.service';
import { PicturesController } from './pictures/pictures.controller';
import { PicturesService } from './pictures/pictures.service';
import { QuestionFiles } from './questions/question-files';
import { QuestionFilesController } from './questions/question-files.controller';
import { QuestionsController } from './questions/questions.controller';
import { QuestionsService } from './questions/questions.service';

@Module({
  imports: [AdminModule, ImportsModule, WordsModule],
  controllers: [
    CoursesController,
    AdminCoursesController,
    QuestionsController,
    QuestionFilesController,
    HandbookController,
    PicturesController,
    FeedbackController,
  ],
  providers: [
    Courses,
    PublishedCourses,
    BankWords,
    CourseMaterial,
    CourseSeeder,
    CourseFiles,
    QuestionsService,
    QuestionFiles,
    HandbookService,
    PicturesService,
    FeedbackService,
    FeedbackAdminService,
  ],
  exports: [Courses, CourseMaterial, QuestionsService, QuestionFiles],
})
export class StudyModule {}
