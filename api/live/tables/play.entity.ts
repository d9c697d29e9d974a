import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Standing } from '../../../engine/live';
import { Round } from './round.entity';
import { Seat } from './seat.entity';

/** A play is one seat's part in one round. */
@Entity('live_play')
@Index('live_play_seat', ['seatId'])
export class Play {
  @PrimaryColumn('integer', { name: 'round_id' })
  @ForeignKey(() => Round, { name: 'live_play_of_round', onDelete: 'CASCADE' })
  roundId!: number;

  @PrimaryColumn('integer', { name: 'seat_id' })
  @ForeignKey(() => Seat, { name: 'live_play_of_seat', onDelete: 'CASCADE' })
  seatId!: number;

  /** Teams are numbered from 0. In a duel, player one has 0 and player two has 1. */
  @Column('integer')
  team!: number;

  @Column('integer', { name: 'first_tick' })
  firstTick!: number;

  /** This is the standing's own. A save with less progress is from a connection that has been replaced. */
  @Column('integer')
  progress!: number;

  @Column('simple-json')
  standing!: Standing;

  @Column('text', { select: false })
  log!: string;
}
