import { Column, Entity, ForeignKey, Index } from 'typeorm';
import type { TestLanguage, TestQuestion } from '../../../engine/classes/test-question';
import { ClassWork } from './class-work';
import { SchoolClass } from './school-class.entity';

@Entity('class_test')
@Index('class_test_closing', ['classId', 'closesAt'])
export class ClassTest extends ClassWork {
  @Column('integer', { name: 'class_id' })
  @ForeignKey(() => SchoolClass, { name: 'class_test_of_class', onDelete: 'CASCADE' })
  classId!: number;

  @Column('varchar', { length: 16 })
  language!: TestLanguage;

  @Column('integer')
  minutes!: number;

  @Column('datetime', { name: 'opens_at', precision: 3 })
  opensAt!: Date;

  @Column('datetime', { name: 'closes_at', precision: 3 })
  closesAt!: Date;

  /** Pupils see their marks and the right answers only once this is true. */
  @Column({ name: 'is_released', type: Boolean })
  isReleased!: boolean;

  @Column('integer', { name: 'question_count' })
  questionCount!: number;

  /** The questions are copied, so no edit of the material changes a test. */
  @Column('simple-json', { select: false })
  questions!: TestQuestion[];
}
