import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { ACCOUNT_ID_CHARACTERS } from '../accounts/account.entity';

/** A row is one of a player's progress events. The server stores it whole, whatever its type. */
@Entity('synced_event')
@Index('synced_event_name', ['accountId', 'name'], { unique: true })
export class SyncedEvent {
  @PrimaryColumn('varchar', { name: 'account_id', length: ACCOUNT_ID_CHARACTERS })
  accountId!: string;

  /** The position numbers the account's events from 1, in their order of arrival. */
  @PrimaryColumn('integer')
  position!: number;

  /**
   * The mark is random. After a restore a position may be used again, and the mark tells the old
   * event from the new one.
   */
  @Column('varchar', { length: 8 })
  mark!: string;

  /** The name is the event's device and sequence number, as in `f3a9:12`. */
  @Column('varchar', { length: 81 })
  name!: string;

  @Column('integer')
  bytes!: number;

  /** The server received the event at this time, in milliseconds. Older releases did not record it. */
  @Column('double', { name: 'arrived_at', nullable: true })
  arrivedAt!: number | null;

  /** This is the event's own time, corrected for its device's clock. It is never after `arrivedAt`. */
  @Column('double', { name: 'done_at', nullable: true })
  doneAt!: number | null;

  /** The body is the event as JSON. On MySQL the column is `longtext`. */
  @Column('text')
  body!: string;
}
