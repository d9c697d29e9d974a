import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { CourseSettings } from '../../../engine/study';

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
}
