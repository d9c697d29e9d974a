import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One row: the digest of the words that `WORDS_FILE` last put in the bank. */
@Entity('word_source')
export class WordSource {
  @PrimaryColumn('varchar', { length: 64 })
  digest!: string;

  /** Whether `WORDS_FILE` was `set` or `unset` then. It is null in a bank that an older release filled. */
  @Column('varchar', { length: 16, nullable: true })
  origin!: 'set' | 'unset' | null;
}
