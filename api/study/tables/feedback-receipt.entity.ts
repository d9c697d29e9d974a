import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** So that feedback which is sent again counts once. */
@Entity('feedback_receipt')
@Index('feedback_receipt_time', ['at'])
export class FeedbackReceipt {
  @PrimaryColumn('varchar', { length: 64 })
  id!: string;

  @Column('datetime', { precision: 3 })
  at!: Date;
}
