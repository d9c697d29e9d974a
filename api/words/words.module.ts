import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { DecksService } from './decks.service';
import { OfflineWordsController } from './offline-words.controller';
import { WordBank } from './word-bank';
import { WordImporter } from './word-importer';
import { WordSeeder } from './word-seeder';
import { WordSet } from './word-set.entity';
import { WordsController } from './words.controller';
import { WordsService } from './words.service';

@Module({
  imports: [TypeOrmModule.forFeature([WordSet])],
  controllers: [WordsController, OfflineWordsController],
  providers: [WordsService, DecksService, WordBank, WordImporter, WordSeeder],
  exports: [WordsService, DecksService, WordImporter],
})
export class WordsModule {}
