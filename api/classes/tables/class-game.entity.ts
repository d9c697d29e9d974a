import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { SchoolClass } from './school-class.entity';

/** A row is a live round that a class has played. It outlasts the round's room. */
@Entity('class_game')
@Index('class_game_class', ['classId'])
export class ClassGame {
  @PrimaryGeneratedColumn()
  id!: number;

  @Column('integer', { name: 'class_id' })
  @ForeignKey(() => SchoolClass, { name: 'class_game_of_class', onDelete: 'CASCADE' })
  classId!: number;

  @Column('varchar', { length: 16 })
  game!: string;

  @Column('varchar', { length: 191 })
  title!: string;

  @Column('datetime', { name: 'started_at', precision: 3 })
  startedAt!: Date;
}
