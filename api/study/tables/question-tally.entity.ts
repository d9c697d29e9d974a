import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** Everybody's answers to a question, with no names. */
@Entity('question_tally')
@Index('question_tally_hardness', ['course', 'hardness', 'code'])
export class QuestionTally {
  @PrimaryColumn('varchar', { length: 32 })
  course!: string;

  @PrimaryColumn('varchar', { length: 64 })
  code!: string;

  @Column('integer')
  answers!: number;

  @Column('integer')
  wrong!: number;

  /** The share of wrong answers, held down while they are few. */
  @Column('integer')
  hardness!: number;
}
