import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Level } from '../../engine/words/word';

/** The set-up that everybody gets on one UTC day and level. */
@Entity('daily')
export class Daily {
  /** As in 2026-03-04. */
  @PrimaryColumn('varchar', { length: 10 })
  day!: string;

  @PrimaryColumn('integer')
  level!: Level;

  @Column('integer')
  seed!: number;

  @Column('varchar', { name: 'word_set', length: 64 })
  wordSet!: string;
}
