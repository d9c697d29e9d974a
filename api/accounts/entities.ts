import { Account } from './account.entity';
import { SignInCard } from './cards/sign-in-card.entity';
import { DeletedAccount } from './deleted-account.entity';
import { SignIn } from './sign-in.entity';

export const ACCOUNT_ENTITIES = [Account, SignIn, DeletedAccount, SignInCard];
