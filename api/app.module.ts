import { type MiddlewareConsumer, Module, type NestModule, RequestMethod } from '@nestjs/common';
import { ormConfig } from '../ormconfig';
import { databaseModule } from './platform/database/database-module';
import { jsonBody } from './platform/http/json-body';
import { EVERY_API_ROUTE } from './platform/http/paths';
import { rateLimits } from './platform/http/rate-limit';
import { PlatformModule } from './platform/platform.module';
import { Settings } from './platform/settings/settings';
import { MAX_RANKING_KB } from './rankings/create-ranking.request';
import { RankingsModule } from './rankings/rankings.module';
import { RunsModule } from './runs/runs.module';
import { WordsModule } from './words/words.module';

@Module({
  imports: [PlatformModule, databaseModule(ormConfig), WordsModule, RunsModule, RankingsModule],
})
export class AppModule implements NestModule {
  constructor(private readonly settings: Settings) {}

  /** Nest mounts these after the global modules' access log, which so sees their refusals too. */
  configure(consumer: MiddlewareConsumer): void {
    if (this.settings.rateLimit) consumer.apply(rateLimits()).forRoutes(EVERY_API_ROUTE);
    consumer
      .apply(jsonBody(MAX_RANKING_KB))
      .forRoutes({ path: 'rankings', method: RequestMethod.POST });
    consumer.apply(jsonBody()).forRoutes(EVERY_API_ROUTE);
  }
}
