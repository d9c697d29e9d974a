import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Level } from '../../engine/words/word';

/** A level's words as they were when a run was issued. Its words never change. */
@Entity('word_set')
export class WordSet {
  /** The SHA-256 of the level and the words. */
  @PrimaryColumn('varchar', { length: 64 })
  digest!: string;

  @Column('integer')
  level!: Level;

  /** To within an hour, when it was last given to a run. */
  @Column('datetime', { name: 'dealt_at', precision: 3 })
  dealtAt!: Date;

  /** JSON: `[id, word, points]` for each. `longtext` on MySQL. */
  @Column('text')
  words!: string;
}
