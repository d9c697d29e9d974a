import { Injectable } from '@nestjs/common';
import type { WordList } from '../../formats/word-list';
import { type ImportPlan, planImport } from './import-plan';
import { WordBank } from './word-bank';
import { deleteWords, insertWords, readWords } from './word-rows';

export interface ImportOptions {
  /** The bank is left with the list's words and no others. */
  readonly replace?: boolean;
  readonly onProgress?: (done: number, total: number) => void;
}

@Injectable()
export class WordImporter {
  constructor(private readonly bank: WordBank) {}

  /** Adds and updates words: all of them, or none. Each keeps its id. */
  import(list: WordList, { replace = false, onProgress }: ImportOptions = {}): Promise<ImportPlan> {
    return this.bank.edit(async (manager) => {
      const plan = planImport(await readWords(manager), list, replace);
      await deleteWords(manager, [...plan.removedIds, ...plan.updated.map(({ id }) => id)]);
      const rows = [...plan.updated, ...plan.added];
      await insertWords(manager, rows, (done) => onProgress?.(done, rows.length));
      return plan;
    });
  }
}
