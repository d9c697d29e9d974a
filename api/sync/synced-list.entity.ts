import { Column, Entity, PrimaryColumn } from 'typeorm';
import { ACCOUNT_ID_CHARACTERS } from '../accounts/account.entity';

/** These columns are selected where the words are not needed. */
export const LIST_HEAD = { id: true, changedAt: true, bytes: true };

/** One of a player's own word lists. */
@Entity('synced_list')
export class SyncedList {
  @PrimaryColumn('varchar', { name: 'account_id', length: ACCOUNT_ID_CHARACTERS })
  accountId!: string;

  @PrimaryColumn('varchar', { length: 64 })
  id!: string;

  /** By the player's clock. A double, since `bigint` comes back from MySQL as text. */
  @Column('double', { name: 'changed_at' })
  changedAt!: number;

  @Column('integer')
  bytes!: number;

  /** JSON. `longtext` on MySQL. */
  @Column('text')
  body!: string;
}
