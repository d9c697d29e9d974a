import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { RunsModule } from '../runs/runs.module';
import { RankingWriter } from './ranking-writer';
import { Ranking } from './ranking.entity';
import { RankingsController } from './rankings.controller';
import { RankingsService } from './rankings.service';

@Module({
  imports: [TypeOrmModule.forFeature([Ranking]), RunsModule],
  controllers: [RankingsController],
  providers: [RankingsService, RankingWriter],
  exports: [RankingsService],
})
export class RankingsModule {}
