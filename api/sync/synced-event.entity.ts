import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { ACCOUNT_ID_CHARACTERS } from '../accounts/account.entity';

/** One of a player's events. The server keeps it whole, whatever its type. */
@Entity('synced_event')
@Index('synced_event_name', ['accountId', 'name'], { unique: true })
export class SyncedEvent {
  @PrimaryColumn('varchar', { name: 'account_id', length: ACCOUNT_ID_CHARACTERS })
  accountId!: string;

  /** Counts the account's events from 1, as they arrived. */
  @PrimaryColumn('integer')
  position!: number;

  /** Random. After a restore a position may be given again, and this tells the two apart. */
  @Column('varchar', { length: 8 })
  mark!: string;

  /** Its device and number, as in `f3a9:12`. */
  @Column('varchar', { length: 81 })
  name!: string;

  @Column('integer')
  bytes!: number;

  /** JSON. `longtext` on MySQL. */
  @Column('text')
  body!: string;
}
