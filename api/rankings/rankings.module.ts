import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsModule } from '../accounts/accounts.module';
import { AdminModule } from '../admin/admin.module';
import { RunsModule } from '../runs/runs.module';
import { WordsModule } from '../words/words.module';
import { Boards } from './boards';
import { ModerationController } from './moderation.controller';
import { ModerationService } from './moderation.service';
import { RankingWriter } from './ranking-writer';
import { Ranking } from './ranking.entity';
import { RankingsController } from './rankings.controller';
import { RankingsService } from './rankings.service';
import { ScoreClaimsController } from './score-claims.controller';

@Module({
  imports: [
    TypeOrmModule.forFeature([Ranking]),
    RunsModule,
    WordsModule,
    AccountsModule,
    AdminModule,
  ],
  controllers: [RankingsController, ModerationController, ScoreClaimsController],
  providers: [RankingsService, Boards, RankingWriter, ModerationService],
  exports: [RankingsService],
})
export class RankingsModule {}
