import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { RoundClock, RoundSetup, StoredDuel } from '../../../engine/live';
import { ClassGame } from '../../classes/tables/class-game.entity';
import { Room } from './room.entity';

/** A room keeps its latest round, and the one before it for inputs that come late. */
@Entity('live_round')
@Index('live_round_once', ['roomId', 'number'], { unique: true })
@Index('live_round_class_game', ['classGameId'])
export class Round {
  @PrimaryGeneratedColumn()
  id!: number;

  @Column('integer', { name: 'room_id' })
  @ForeignKey(() => Room, { name: 'live_round_of_room', onDelete: 'CASCADE' })
  roomId!: number;

  /** A room's rounds are numbered from 1. */
  @Column('integer')
  number!: number;

  @Column('simple-json', { select: false })
  setup!: RoundSetup;

  @Column('simple-json')
  clock!: RoundClock;

  /** This is stored, because a miss that arrives later must not bring the boss back. */
  @Column({ name: 'is_boss_beaten', type: Boolean })
  isBossBeaten!: boolean;

  @Column('simple-json', { nullable: true })
  duel!: StoredDuel | null;

  @Column('integer', { name: 'class_game_id', nullable: true })
  @ForeignKey(() => ClassGame, { name: 'live_round_of_class_game', onDelete: 'CASCADE' })
  classGameId!: number | null;
}
