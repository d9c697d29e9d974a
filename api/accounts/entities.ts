import { Account } from './account.entity';
import { DeletedAccount } from './deleted-account.entity';
import { SignIn } from './sign-in.entity';

export const ACCOUNT_ENTITIES = [Account, SignIn, DeletedAccount];
