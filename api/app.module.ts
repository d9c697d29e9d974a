import { type MiddlewareConsumer, Module, type NestModule, RequestMethod } from '@nestjs/common';
import { ormConfig } from '../ormconfig';
import { databaseModule } from './platform/database/database-module';
import { deadline } from './platform/http/deadline';
import { jsonBody } from './platform/http/json-body';
import { PlatformModule } from './platform/platform.module';
import { MAX_RANKING_KB } from './rankings/create-ranking.request';
import { RankingsModule } from './rankings/rankings.module';
import { RunsModule } from './runs/runs.module';
import { WordsModule } from './words/words.module';

@Module({
  imports: [PlatformModule, databaseModule(ormConfig), WordsModule, RunsModule, RankingsModule],
})
export class AppModule implements NestModule {
  /** Each route that takes more than the usual body is named before the rest. */
  configure(consumer: MiddlewareConsumer): void {
    consumer
      .apply(jsonBody(MAX_RANKING_KB))
      .forRoutes({ path: 'rankings', method: RequestMethod.POST });
    consumer.apply(jsonBody(), deadline).forRoutes('{*path}');
  }
}
