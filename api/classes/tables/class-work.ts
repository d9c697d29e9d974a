import { Column, PrimaryGeneratedColumn } from 'typeorm';
import type { Named } from '../../../engine/words/vocabulary';

/** These are the first columns of the tables of assignments and of tests. */
export abstract class ClassWork {
  @PrimaryGeneratedColumn()
  id!: number;

  /** The version grows by one with each edit. */
  @Column('integer')
  version!: number;

  /** This names the material, as `kindOfSource` describes. */
  @Column('varchar', { length: 191 })
  source!: string;

  /** The material's name is copied, so that it outlasts the material. */
  @Column('simple-json')
  title!: Pick<Named, 'name' | 'names'>;
}
