import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { ClassGame } from './class-game.entity';
import { Member } from './member.entity';

@Entity('class_game_result')
@Index('class_game_result_member', ['memberId'])
export class ClassGameResult {
  @PrimaryColumn('integer', { name: 'game_id' })
  @ForeignKey(() => ClassGame, { name: 'class_game_result_of_game', onDelete: 'CASCADE' })
  gameId!: number;

  @PrimaryColumn('integer', { name: 'member_id' })
  @ForeignKey(() => Member, { name: 'class_game_result_of_member', onDelete: 'CASCADE' })
  memberId!: number;

  /** Two pupils who shared a seat have the same number here. */
  @Column('integer', { name: 'seat_number' })
  seatNumber!: number;

  @Column('integer')
  score!: number;

  @Column('integer')
  hits!: number;

  @Column('integer')
  misses!: number;
}
