import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { MAX_NAME_CHARACTERS } from '../../engine/player/name';
import type { StaffRole } from '../auth/authenticator';
import { MAX_NAME_KEY_CHARACTERS } from '../names/name-key';
import { MAX_SORT_KEY_CHARACTERS } from '../names/sort-key';
import { MAX_ADDRESS_CHARACTERS, MAX_DEVICE_CHARACTERS } from '../platform/http/visitor';

export const ACCOUNT_ID_CHARACTERS = 24;
/** An account that has only a sign-in card has this in place of a password's hash. */
export const NO_PASSWORD = '';

@Entity('account')
@Index('account_name', ['nameKey'], { unique: true })
@Index('account_order', ['sortKey'])
@Index('account_role', ['role'])
export class Account {
  /**
   * The id is random, because browsers store their copy of an account's data under it. A counter
   * would start again in a new database.
   */
  @PrimaryColumn('varchar', { length: ACCOUNT_ID_CHARACTERS })
  id!: string;

  @Column('varchar', { length: MAX_NAME_CHARACTERS })
  name!: string;

  @Column('varchar', { name: 'name_key', length: MAX_NAME_KEY_CHARACTERS })
  nameKey!: string;

  /**
   * This key orders the admin's list of players. It is computed again where it is missing, as after
   * a restore.
   */
  @Column('varchar', { name: 'sort_key', length: MAX_SORT_KEY_CHARACTERS, nullable: true })
  sortKey!: string | null;

  @Column('varchar', { name: 'password_hash', length: 128 })
  passwordHash!: string;

  /** Everybody may play. Only a teacher or an admin has a role here. */
  @Column('varchar', { length: 16, nullable: true })
  role?: StaffRole | null;

  @Column({ type: Boolean })
  blocked!: boolean;

  @Column('datetime', { name: 'created_at', precision: 3 })
  createdAt!: Date;

  /**
   * This is the time of the last visit, to within a few minutes. `address` and `device` describe
   * the same visit.
   */
  @Column('datetime', { name: 'seen_at', precision: 3 })
  seenAt!: Date;

  @Column('varchar', { length: MAX_ADDRESS_CHARACTERS })
  address!: string;

  @Column('varchar', { length: MAX_DEVICE_CHARACTERS })
  device!: string;

  @Column('integer', { name: 'stored_bytes' })
  storedBytes!: number;

  @Column('double', { name: 'played_seconds' })
  playedSeconds!: number;
}
