import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { MAX_PUPIL_NAME_CHARACTERS } from '../../../engine/classes/limits';
import { Account, ACCOUNT_ID_CHARACTERS } from '../../accounts/account.entity';
import { SchoolClass } from './school-class.entity';

/** An applicant waits for approval. A former pupil has been moved, and only their marks are still here. */
export const MEMBER_ROLES = ['teacher', 'pupil', 'applicant', 'former'] as const;
export type MemberRole = (typeof MEMBER_ROLES)[number];

@Entity('class_member')
@Index('class_member_once', ['classId', 'accountId'], { unique: true })
@Index('class_member_account', ['accountId'])
export class Member {
  @PrimaryGeneratedColumn()
  id!: number;

  @Column('integer', { name: 'class_id' })
  @ForeignKey(() => SchoolClass, { name: 'class_member_of_class', onDelete: 'CASCADE' })
  classId!: number;

  @Column('varchar', { name: 'account_id', length: ACCOUNT_ID_CHARACTERS })
  @ForeignKey(() => Account, { name: 'class_member_of_account', onDelete: 'CASCADE' })
  accountId!: string;

  @Column('varchar', { length: 16 })
  role!: MemberRole;

  /** This is the real name, which is seen only within the class. */
  @Column('varchar', { length: MAX_PUPIL_NAME_CHARACTERS })
  name!: string;

  /** Only the class that keeps a pupil's account may issue a card for it, or delete it. */
  @Column({ name: 'keeps_account', type: Boolean })
  keepsAccount!: boolean;

  /** The member has had this role since this time. */
  @Column('datetime', { precision: 3 })
  since!: Date;
}
