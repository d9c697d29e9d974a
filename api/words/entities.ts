import { WordMiss } from './word-miss.entity';
import { WordRevision } from './word-revision.entity';
import { WordSet } from './word-set.entity';
import { WordSource } from './word-source.entity';
import { Word } from './word.entity';

export const WORD_ENTITIES = [Word, WordSource, WordSet, WordRevision, WordMiss];
