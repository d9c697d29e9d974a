import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { MAX_WORD_CHARACTERS } from '../../engine/words/word';

/** In how many ranked games a word has reached the floor. It says nothing of whose they were. */
@Entity('word_miss')
@Index('word_miss_games', ['games', 'word'])
export class WordMiss {
  @PrimaryColumn('varchar', { length: MAX_WORD_CHARACTERS })
  word!: string;

  @Column('integer')
  games!: number;
}
