import { Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';
import { MAX_NAME_CHARACTERS } from '../../engine/player/name';
import type { Mode } from '../../engine/typing';
import type { Level } from '../../engine/words/word';

// The migration defines these indexes: TypeORM cannot describe their descending columns.
@Entity('ranking')
@Index('ranking_board', { synchronize: false })
@Index('ranking_level_board', { synchronize: false })
@Index('ranking_player', { synchronize: false })
@Index('ranking_time', { synchronize: false })
export class Ranking {
  @PrimaryGeneratedColumn()
  id!: number;

  @Column('varchar', { name: 'player_name', length: MAX_NAME_CHARACTERS })
  playerName!: string;

  /** A double holds halves exactly, and unlike `decimal` it comes back from MySQL as a number. */
  @Column('double')
  score!: number;

  @Column('integer', { name: 'max_combo' })
  maxCombo!: number;

  @Column('integer', { nullable: true })
  level!: Level | null;

  @Column('varchar', { length: 16 })
  mode!: Mode;

  @Column('double', { nullable: true })
  wpm!: number | null;

  @Column({ type: Boolean })
  verified!: boolean;

  @Column('datetime', { name: 'created_at', precision: 3 })
  createdAt!: Date;
}
