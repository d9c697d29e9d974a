import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { StoredAnswers } from '../../../engine/classes/marking';
import { ClassTest } from './class-test.entity';
import { Member } from './member.entity';

/** A row is one pupil's attempt at a test. Of several, the last that was started counts. */
@Entity('test_attempt')
@Index('test_attempt_test', ['testId', 'memberId'])
@Index('test_attempt_member', ['memberId'])
export class Attempt {
  @PrimaryGeneratedColumn()
  id!: number;

  @Column('integer', { name: 'test_id' })
  @ForeignKey(() => ClassTest, { name: 'test_attempt_of_test', onDelete: 'CASCADE' })
  testId!: number;

  @Column('integer', { name: 'member_id' })
  @ForeignKey(() => Member, { name: 'test_attempt_of_member', onDelete: 'CASCADE' })
  memberId!: number;

  /** The seed gives this pupil's order of the questions. It never leaves the server. */
  @Column('integer')
  seed!: number;

  /** It is null while the attempt is only allowed. */
  @Column('datetime', { name: 'started_at', precision: 3, nullable: true })
  startedAt!: Date | null;

  /** The time runs out, or the test was handed in, at this time. Until the start, it is the latest time to start. */
  @Column('datetime', { name: 'ends_at', precision: 3 })
  endsAt!: Date;

  @Column('integer', { name: 'extra_minutes' })
  extraMinutes!: number;

  @Column('integer', { name: 'right_count' })
  rightCount!: number;

  @Column('simple-json')
  answers!: StoredAnswers;
}
