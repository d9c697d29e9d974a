import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AdminModule } from '../admin/admin.module';
import { ImportsModule } from '../imports/imports.module';
import { AdminWordsController } from './admin-words.controller';
import { BankEditor } from './bank-editor';
import { BankFiles } from './bank-files';
import { DecksService } from './decks.service';
import { OfflineWordsController } from './offline-words.controller';
import { WordBank } from './word-bank';
import { WordImporter } from './word-importer';
import { WordMisses } from './word-misses';
import { WordSeeder } from './word-seeder';
import { WordSet } from './word-set.entity';
import { WordsController } from './words.controller';
import { WordsService } from './words.service';

@Module({
  imports: [TypeOrmModule.forFeature([WordSet]), AdminModule, ImportsModule],
  controllers: [WordsController, OfflineWordsController, AdminWordsController],
  providers: [
    WordsService,
    DecksService,
    WordBank,
    WordImporter,
    WordSeeder,
    BankEditor,
    BankFiles,
    WordMisses,
  ],
  exports: [WordBank, WordsService, DecksService, WordImporter, WordMisses],
})
export class WordsModule {}
