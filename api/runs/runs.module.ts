import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsModule } from '../accounts/accounts.module';
import { WordsModule } from '../words/words.module';
import { DailiesController } from './dailies.controller';
import { Daily } from './daily.entity';
import { Dealer } from './dealer';
import { PublicLogs } from './public-logs';
import { RunPurger } from './run-purger';
import { Run } from './run.entity';
import { RunsController } from './runs.controller';
import { RunsService } from './runs.service';
import { Verifier } from './verifier';

@Module({
  imports: [TypeOrmModule.forFeature([Run, Daily]), WordsModule, AccountsModule],
  controllers: [RunsController, DailiesController],
  providers: [RunsService, Dealer, Verifier, RunPurger, PublicLogs],
  exports: [RunsService, PublicLogs],
})
export class RunsModule {}
