import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { WordStatus } from '../../../engine/memory/remembered-word';
import { Assignment } from './assignment.entity';
import { Member } from './member.entity';

/** This says how well a pupil knows a word, and how many of its latest reviews they got wrong. */
export type WordMark = [status: WordStatus, misses: number];

/** A row is one pupil's `Standing` in one assignment. It is written when their work arrives. */
@Entity('assignment_result')
@Index('assignment_result_member', ['memberId'])
export class AssignmentResult {
  @PrimaryColumn('integer', { name: 'assignment_id' })
  @ForeignKey(() => Assignment, { name: 'assignment_result_of_assignment', onDelete: 'CASCADE' })
  assignmentId!: number;

  @PrimaryColumn('integer', { name: 'member_id' })
  @ForeignKey(() => Member, { name: 'assignment_result_of_member', onDelete: 'CASCADE' })
  memberId!: number;

  /** This version of the assignment was judged. It is 0 until any has been. */
  @Column('integer')
  version!: number;

  @Column('integer')
  percent!: number;

  /** Both times are in milliseconds since 1970, and are null until the goal is met. */
  @Column('double', { name: 'done_at', nullable: true })
  doneAt!: number | null;

  @Column('double', { name: 'arrived_at', nullable: true })
  arrivedAt!: number | null;

  /** These are the first of the targets that the pupil has not reached. */
  @Column('simple-json')
  remaining!: string[];

  /** There is a mark for each of the assignment's words, in their order. */
  @Column('simple-json')
  words!: WordMark[];
}
