import { Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';
import { MAX_CLASS_NAME_CHARACTERS } from '../../../engine/classes/limits';

@Entity('school_class')
@Index('school_class_code', ['code'], { unique: true })
export class SchoolClass {
  @PrimaryGeneratedColumn()
  id!: number;

  @Column('varchar', { length: MAX_CLASS_NAME_CHARACTERS })
  name!: string;

  /** A player who has an account asks to join with this code. */
  @Column('varchar', { length: 8 })
  code!: string;

  /** This is a name such as `Asia/Tashkent`. A due date ends at midnight there. */
  @Column('varchar', { name: 'time_zone', length: 64 })
  timeZone!: string;

  /** Pupils do not see an archived class, and it takes no new pupils or work. */
  @Column({ name: 'is_archived', type: Boolean })
  isArchived!: boolean;
}
