import { type MiddlewareConsumer, Module, type NestModule, RequestMethod } from '@nestjs/common';
import { ormConfig } from '../ormconfig';
import { AccountsModule } from './accounts/accounts.module';
import { AdminModule } from './admin/admin.module';
import { ClassListsModule } from './class-lists/class-lists.module';
import { CrushModule } from './crush/crush.module';
import { databaseModule } from './platform/database/database-module';
import { jsonBody } from './platform/http/body';
import { deadline, SLOW_SECONDS } from './platform/http/deadline';
import { PlatformModule } from './platform/platform.module';
import { MAX_RANKING_KB } from './rankings/create-ranking.request';
import { RankingsModule } from './rankings/rankings.module';
import { RunsModule } from './runs/runs.module';
import { STUDY_UPLOADS, StudyModule } from './study/study.module';
import { SyncModule } from './sync/sync.module';
import { WordsModule } from './words/words.module';

const { DELETE, POST, PUT } = RequestMethod;

/** Each reads its own body, by `@LargeBody()`. */
const UPLOADS = [
  { method: POST, path: 'accounts/:accountId/events' },
  { method: PUT, path: 'accounts/:accountId/lists/:id' },
  { method: POST, path: 'admin/words/import' },
  { method: POST, path: 'admin/class-lists' },
  { method: PUT, path: 'admin/class-lists/:id' },
  ...STUDY_UPLOADS,
];

/** They wait their turn for scrypt, and a whole class may be ahead. */
const PASSWORD_ROUTES = [
  { method: POST, path: 'accounts' },
  { method: POST, path: 'session' },
  { method: PUT, path: 'accounts/:accountId/password' },
  { method: DELETE, path: 'accounts/:accountId' },
  { method: POST, path: 'admin/players/:accountId/password' },
];

@Module({
  imports: [
    ...[PlatformModule, databaseModule(ormConfig), AdminModule, AccountsModule, SyncModule],
    ...[WordsModule, ClassListsModule, RunsModule, RankingsModule, CrushModule, StudyModule],
  ],
})
export class AppModule implements NestModule {
  /** Each route that takes more than the usual body or time is named before the rest. */
  configure(consumer: MiddlewareConsumer): void {
    consumer.apply(jsonBody(MAX_RANKING_KB)).forRoutes({ method: POST, path: 'rankings' });
    consumer.apply(deadline(SLOW_SECONDS)).forRoutes(...UPLOADS, ...PASSWORD_ROUTES);
    consumer
      .apply(jsonBody(), deadline())
      .exclude(...UPLOADS)
      .forRoutes('{*path}');
  }
}
