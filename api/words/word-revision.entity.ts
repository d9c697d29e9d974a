import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One row, whose token changes with every edit of the bank. It tells the other instances. */
@Entity('word_revision')
export class WordRevision {
  @PrimaryColumn('integer')
  id!: number;

  @Column('varchar', { length: 36 })
  token!: string;
}
