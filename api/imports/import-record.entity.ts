import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** An import that can still be undone. Its parts hold what it replaced. */
@Entity('import_record')
export class ImportRecord {
  @PrimaryGeneratedColumn()
  id!: number;

  /** What was imported, such as `words` or `questions`. */
  @Column('varchar', { length: 32 })
  kind!: string;

  /** Where it was imported, such as a course's id. It is empty for the word bank. */
  @Column('varchar', { length: 64 })
  scope!: string;

  @Column('datetime', { name: 'imported_at', precision: 3 })
  importedAt!: Date;

  @Column('integer')
  added!: number;

  @Column('integer')
  updated!: number;

  @Column('integer')
  removed!: number;

  /** The total length of its parts. */
  @Column('integer')
  characters!: number;
}
