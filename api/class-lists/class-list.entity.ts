import { Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';
import { MAX_LIST_NAME_CHARACTERS } from '../../formats/word-list/limits';

/** A named list of the admin's, which everybody finds in Practice. */
@Entity('class_list')
@Index('class_list_name', ['name'], { unique: true })
export class ClassList {
  @PrimaryGeneratedColumn()
  id!: number;

  @Column('varchar', { length: MAX_LIST_NAME_CHARACTERS })
  name!: string;

  @Column('integer')
  size!: number;

  /** JSON. They are copies, apart from the bank. `longtext` on MySQL. */
  @Column('text')
  words!: string;
}
