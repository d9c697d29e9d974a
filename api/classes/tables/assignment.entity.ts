import { Column, Entity, ForeignKey, Index } from 'typeorm';
import type { Goal } from '../../../engine/classes/goals';
import { ClassWork } from './class-work';
import { SchoolClass } from './school-class.entity';

@Entity('assignment')
@Index('assignment_due', ['classId', 'dueDay'])
@Index('assignment_source', ['source'])
export class Assignment extends ClassWork {
  @Column('integer', { name: 'class_id' })
  @ForeignKey(() => SchoolClass, { name: 'assignment_of_class', onDelete: 'CASCADE' })
  classId!: number;

  @Column('varchar', { length: 16 })
  goal!: Goal;

  /** The next three columns are those of a `Demand`. */
  @Column('varchar', { length: 191 })
  scope!: string;

  @Column('integer')
  amount!: number;

  @Column('simple-json')
  targets!: string[];

  /** Only some of the list's words were set, so words that are added to the list do not join them. */
  @Column({ name: 'is_selection', type: Boolean })
  isSelection!: boolean;

  /** If this is false, it is set only for the pupils who have a row in `assignment_result`. */
  @Column({ name: 'is_for_all', type: Boolean })
  isForAll!: boolean;

  /** This is a day such as `2026-03-06`, in the class's time zone. */
  @Column('varchar', { name: 'due_day', length: 10 })
  dueDay!: string;

  @Column('datetime', { name: 'set_at', precision: 3 })
  setAt!: Date;
}
