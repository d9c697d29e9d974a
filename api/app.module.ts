import { Module } from '@nestjs/common';
import { ormConfig } from '../ormconfig';
import { databaseModule } from './platform/database/database-module';
import { PlatformModule } from './platform/platform.module';
import { RankingsModule } from './rankings/rankings.module';
import { WordsModule } from './words/words.module';

@Module({
  imports: [PlatformModule, databaseModule(ormConfig), WordsModule, RankingsModule],
})
export class AppModule {}
