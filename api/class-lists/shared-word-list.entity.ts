import { Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';
import { MAX_LIST_NAME_CHARACTERS } from '../../formats/word-list/limits';
import { ACCOUNT_ID_CHARACTERS } from '../accounts/account.entity';

/** This is a named word list of a teacher's, or one that the admin makes for everybody. */
@Entity('class_list')
@Index('class_list_owner', ['ownerId'])
@Index('class_list_name_key', ['nameKey'], { unique: true })
export class SharedWordList {
  @PrimaryGeneratedColumn()
  id!: number;

  @Column('varchar', { length: MAX_LIST_NAME_CHARACTERS })
  name!: string;

  /**
   * This is a hash of the owner and of the name in lower case. It is null for a list that an older release made,
   * until that list is renamed.
   */
  @Column('varchar', { name: 'name_key', length: 64, nullable: true })
  nameKey!: string | null;

  /** This is the id of the teacher's account. It is null for a list that everybody sees. */
  @Column('varchar', { name: 'owner_id', length: ACCOUNT_ID_CHARACTERS, nullable: true })
  ownerId!: string | null;

  /** The version grows by one with each edit. */
  @Column('integer', { default: 1 })
  version!: number;

  @Column('integer')
  size!: number;

  /**
   * The words are stored as JSON, independently of the word bank. On MySQL the column is
   * `longtext`.
   */
  @Column('text')
  words!: string;
}
