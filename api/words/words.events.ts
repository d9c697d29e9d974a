import { defineEvent } from '../platform/events';

export interface WordsChangedEvent {
  /** `wordsFile` is start-up filling the bank from `WORDS_FILE`, and `undo` is an import's undo. */
  readonly cause: 'edit' | 'import' | 'undo' | 'wordsFile';
}

/** It is sent once for each transaction, however many words that changed. */
export const WORDS_CHANGED = defineEvent<WordsChangedEvent>('words.changed');
