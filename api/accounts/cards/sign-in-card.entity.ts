import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Account, ACCOUNT_ID_CHARACTERS } from '../account.entity';

/** A card is a credential, as a password is. An account has one card at most. */
@Entity('sign_in_card')
@Index('sign_in_card_digest', ['digest'], { unique: true })
export class SignInCard {
  @PrimaryColumn('varchar', { name: 'account_id', length: ACCOUNT_ID_CHARACTERS })
  @ForeignKey(() => Account, { name: 'sign_in_card_account', onDelete: 'CASCADE' })
  accountId!: string;

  /** The passphrase itself is never stored. */
  @Column('varchar', { length: 64 })
  digest!: string;
}
