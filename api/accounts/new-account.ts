import { randomBytes } from 'node:crypto';
import { nameKey } from '../names/name-key';
import { sortKey } from '../names/sort-key';
import { type Account, ACCOUNT_ID_CHARACTERS } from './account.entity';

export type AccountFields = Pick<Account, 'name' | 'passwordHash'> &
  Partial<Pick<Account, 'role' | 'address' | 'device'>>;

/** Gives the row of a new account, with a random id. */
export function newAccount(fields: AccountFields, now: Date): Account {
  const id = randomBytes(ACCOUNT_ID_CHARACTERS / 2).toString('hex');
  return {
    id,
    nameKey: nameKey(fields.name),
    sortKey: sortKey(fields.name, id),
    role: null,
    blocked: false,
    createdAt: now,
    seenAt: now,
    address: '',
    device: '',
    storedBytes: 0,
    playedSeconds: 0,
    ...fields,
  };
}
