import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Account, ACCOUNT_ID_CHARACTERS } from '../../accounts/account.entity';

export interface PupilFigures {
  readonly learnt: number;
  /** This is the usual speed of the latest games, in WPM. */
  readonly speed: number | null;
  /** These are the latest days with any work, counted from 1970 in the pupil's local time. */
  readonly days: readonly (readonly [day: number, seconds: number])[];
}

/** A row sums up a pupil's events. It is made again from them if it is missing or has another version. */
@Entity('pupil_summary')
export class PupilSummary {
  @PrimaryColumn('varchar', { name: 'account_id', length: ACCOUNT_ID_CHARACTERS })
  @ForeignKey(() => Account, { name: 'pupil_summary_of_account', onDelete: 'CASCADE' })
  accountId!: string;

  @Column('varchar', { length: 191 })
  version!: string;

  /** The summary includes the account's events up to this position. */
  @Column('integer')
  position!: number;

  @Column('simple-json')
  figures!: PupilFigures;

  /** This is a packed `PupilRecord`, to which new events are added. No request reads it. */
  @Column('text', { select: false })
  record!: string;
}
