import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { WordList } from '../../formats/word-list';
import { Clock } from '../platform/clock';
import { type ImportOptions, type ImportOutcome, importWords } from './bank-import';

/** Lets another module import a list that it has in memory. The admin's uploads run as a job. */
@Injectable()
export class WordImporter {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  /** Adds and updates words: all of them, or none. Each keeps its id. */
  import(list: WordList, options: ImportOptions = {}): Promise<ImportOutcome> {
    return importWords(this.dataSource, list, this.clock.now(), options);
  }
}
