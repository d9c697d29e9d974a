import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Account, ACCOUNT_ID_CHARACTERS } from '../accounts/account.entity';

/** The figures that the admin sees of a player. They are made again when missing or out of date. */
@Entity('progress_summary')
export class StoredSummary {
  @PrimaryColumn('varchar', { name: 'account_id', length: ACCOUNT_ID_CHARACTERS })
  @ForeignKey(() => Account, { name: 'progress_summary_account', onDelete: 'CASCADE' })
  accountId!: string;

  /** It names the rules that made the figures, and the last event that they count. */
  @Column('varchar', { length: 191 })
  version!: string;

  @Column('datetime', { name: 'made_at', precision: 3 })
  madeAt!: Date;

  /** A figure may change then with no new event, as when a word becomes due. */
  @Column('datetime', { name: 'expires_at', precision: 3 })
  expiresAt!: Date;

  /** JSON. */
  @Column('text')
  body!: string;
}
