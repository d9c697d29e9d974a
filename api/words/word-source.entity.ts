import { Entity, PrimaryColumn } from 'typeorm';

/** One row: the digest of the words that `WORDS_FILE` last put in the bank. */
@Entity('word_source')
export class WordSource {
  @PrimaryColumn('varchar', { length: 64 })
  digest!: string;
}
