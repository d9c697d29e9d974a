import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { RoomSettings, RoomWord } from '../../../engine/live';
import type { WordChoice } from '../../../formats/live/messages';
import { Account, ACCOUNT_ID_CHARACTERS } from '../../accounts/account.entity';
import { SchoolClass } from '../../classes/tables/school-class.entity';

@Entity('live_room')
@Index('live_room_code', ['code'], { unique: true })
@Index('live_room_key', ['keyDigest'], { unique: true })
@Index('live_room_host', ['hostId'])
@Index('live_room_class', ['classId'])
export class Room {
  @PrimaryGeneratedColumn()
  id!: number;

  @Column('varchar', { length: 6 })
  code!: string;

  /** Whoever has the key is the host. */
  @Column('varchar', { name: 'key_digest', length: 64 })
  keyDigest!: string;

  /** This is the host's account, if they have one. A class's room has its teacher's. */
  @Column('varchar', { name: 'host_id', length: ACCOUNT_ID_CHARACTERS, nullable: true })
  @ForeignKey(() => Account, { name: 'live_room_of_host', onDelete: 'CASCADE' })
  hostId!: string | null;

  @Column('integer', { name: 'class_id', nullable: true })
  @ForeignKey(() => SchoolClass, { name: 'live_room_of_class', onDelete: 'CASCADE' })
  classId!: number | null;

  /** The version grows with each change to the room, its seats or its rounds. */
  @Column('integer')
  version!: number;

  /** Only the host is told the `choice`. */
  @Column('simple-json')
  settings!: RoomSettings & { readonly choice?: WordChoice };

  @Column('simple-json', { select: false })
  words!: readonly RoomWord[];

  @Column({ name: 'is_locked', type: Boolean })
  isLocked!: boolean;

  @Column({ name: 'has_generated_names', type: Boolean })
  hasGeneratedNames!: boolean;

  @Column('datetime', { name: 'changed_at', precision: 3 })
  changedAt!: Date;
}
