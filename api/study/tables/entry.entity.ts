import { Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { Entry, EntryKind } from '../../../engine/study';

@Entity('handbook_entry')
@Index('handbook_entry_code', ['course', 'code'], { unique: true })
export class EntryRow {
  /** Also its place in the handbook. */
  @PrimaryGeneratedColumn()
  id!: number;

  @Column('varchar', { length: 32 })
  course!: string;

  /** Its id in files, and in questions that point to it. */
  @Column('varchar', { length: 64 })
  code!: string;

  @Column('varchar', { length: 16 })
  kind!: EntryKind;

  @Column('simple-json')
  body!: Entry;
}
