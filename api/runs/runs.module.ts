import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { WordsModule } from '../words/words.module';
import { RunPurger } from './run-purger';
import { Run } from './run.entity';
import { RunsController } from './runs.controller';
import { RunsService } from './runs.service';
import { Verifier } from './verifier';

@Module({
  imports: [TypeOrmModule.forFeature([Run]), WordsModule],
  controllers: [RunsController],
  providers: [RunsService, Verifier, RunPurger],
  exports: [RunsService],
})
export class RunsModule {}
