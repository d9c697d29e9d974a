import { type MiddlewareConsumer, Module, type NestModule } from '@nestjs/common';
import { ormConfig } from '../ormconfig';
import { databaseModule } from './platform/database/database-module';
import { jsonBody } from './platform/http/json-body';
import { EVERY_API_ROUTE } from './platform/http/paths';
import { PlatformModule } from './platform/platform.module';
import { RankingsModule } from './rankings/rankings.module';
import { WordsModule } from './words/words.module';

@Module({
  imports: [PlatformModule, databaseModule(ormConfig), WordsModule, RankingsModule],
})
export class AppModule implements NestModule {
  /** Nest mounts this after the global modules' access log, which so sees a refused body too. */
  configure(consumer: MiddlewareConsumer): void {
    consumer.apply(jsonBody()).forRoutes(EVERY_API_ROUTE);
  }
}
