import { Module } from '@nestjs/common';
import { ormConfig } from '../ormconfig';
import { AccountsModule } from './accounts/accounts.module';
import { AdminModule } from './admin/admin.module';
import { SharedWordListsModule } from './class-lists/shared-word-lists.module';
import { ClassesModule } from './classes/classes.module';
import { GAMES } from './game-list';
import { JobsModule } from './jobs/jobs.module';
import { LiveModule } from './live/live.module';
import { databaseModule } from './platform/database-module';
import { PlatformModule } from './platform/platform.module';
import { RankingsModule } from './rankings/rankings.module';
import { RunsModule } from './runs/runs.module';
import { StaffModule } from './staff/staff.module';
import { SyncModule } from './sync/sync.module';
import { VocabularyModule } from './vocabulary/vocabulary.module';
import { WordsModule } from './words/words.module';

@Module({
  imports: [
    // Modules stop in reverse order. The database must close after the platform's workers have
    // ended, because only SQLite's last connection moves its log into the file.
    databaseModule(ormConfig),
    PlatformModule,
    AdminModule,
    JobsModule,
    AccountsModule,
    StaffModule,
    SyncModule,
    WordsModule,
    VocabularyModule,
    SharedWordListsModule,
    RunsModule,
    RankingsModule,
    ClassesModule,
    LiveModule,
    ...GAMES.flatMap(({ module }) => module ?? []),
  ],
})
export class AppModule {}
