import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { Account, ACCOUNT_ID_CHARACTERS } from '../../accounts/account.entity';
import { Room } from './room.entity';

@Entity('live_seat')
@Index('live_seat_room', ['roomId'])
@Index('live_seat_account', ['accountId'])
export class Seat {
  @PrimaryGeneratedColumn()
  id!: number;

  @Column('integer', { name: 'room_id' })
  @ForeignKey(() => Room, { name: 'live_seat_of_room', onDelete: 'CASCADE' })
  roomId!: number;

  /** Whoever has the key has the seat. A bot's seat has none. */
  @Column('varchar', { name: 'key_digest', length: 64, nullable: true })
  keyDigest!: string | null;

  @Column('varchar', { name: 'account_id', length: ACCOUNT_ID_CHARACTERS, nullable: true })
  @ForeignKey(() => Account, { name: 'live_seat_of_account', onDelete: 'CASCADE' })
  accountId!: string | null;

  /** An account keeps its seat only for as long as the session in which it joined. */
  @Column('varchar', { name: 'session_digest', length: 64, nullable: true })
  sessionDigest!: string | null;

  /** Only this load of a page may play the seat, so two tabs cannot write two logs. */
  @Column('varchar', { length: 64 })
  page!: string;

  /** A shared seat has both names here. */
  @Column('varchar', { length: 60 })
  name!: string;

  @Column('varchar', { length: 60, nullable: true })
  partner!: string | null;

  @Column('varchar', { name: 'generated_name', length: 60 })
  generatedName!: string;

  /** A seat that was `left` keeps its score, and is in no later round. */
  @Column('varchar', { length: 16 })
  status!: 'seated' | 'left' | 'removed';
}
