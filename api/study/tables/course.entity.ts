import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { CourseSettings, Ticket } from '../../../engine/study';

@Entity('course')
export class CourseRow {
  @PrimaryColumn('varchar', { length: 32 })
  id!: string;

  @Column('integer')
  position!: number;

  /** Learners see it. */
  @Column('boolean', { name: 'is_open' })
  isOpen!: boolean;

  /** New after each edit of anything in it. */
  @Column('varchar', { length: 36 })
  revision!: string;

  /** `longtext` on MySQL, as is all of Study's JSON. */
  @Column('simple-json')
  settings!: CourseSettings;

  /**
   * Tells this course from a deleted one that had the same id. The shipped courses have none, and
   * neither have those that are older than this column.
   */
  @Column('varchar', { length: 36, nullable: true })
  identity!: string | null;

  /** The last deal, which the next one keeps. It is null in a course from before this column. */
  @Column('simple-json', { nullable: true, select: false })
  tickets?: readonly Ticket[] | null;
}
