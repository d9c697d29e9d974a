import { Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';
import { MAX_ADDRESS_CHARACTERS, MAX_DEVICE_CHARACTERS } from '../platform/http/visitor';

export const MAX_SUBJECT_CHARACTERS = 1000;
export const MAX_ACTOR_CHARACTERS = 60;

@Entity('journal_entry')
@Index('journal_entry_time', ['at'])
export class JournalEntry {
  @PrimaryGeneratedColumn()
  id!: number;

  @Column('datetime', { precision: 3 })
  at!: Date;

  /** This is the name of the admin or the teacher. It is null in the entries of older releases. */
  @Column('varchar', { length: MAX_ACTOR_CHARACTERS, nullable: true })
  actor!: string | null;

  /** The action is a stable word, such as `blockPlayer`, that the page translates. */
  @Column('varchar', { length: 32 })
  action!: string;

  /**
   * This names what the action was done to. It is text, so it remains after that thing is deleted.
   */
  @Column('varchar', { length: MAX_SUBJECT_CHARACTERS })
  subject!: string;

  @Column('varchar', { length: MAX_ADDRESS_CHARACTERS })
  address!: string;

  @Column('varchar', { length: MAX_DEVICE_CHARACTERS })
  device!: string;
}
