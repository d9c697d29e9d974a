import { hash } from 'node:crypto';
import type { DataSource } from 'typeorm';
import { findNameFault, MAX_NAME_CHARACTERS, normaliseName } from '../../engine/player/name';
import { Account } from '../accounts/account.entity';
import { loginOf } from '../accounts/credentials';
import { newAccount } from '../accounts/new-account';
import { generatePassword, hashPassword } from '../accounts/passwords';
import { JournalEntry } from '../admin/journal-entry.entity';
import { Lockout } from '../auth/lockout.entity';
import { Session } from '../auth/session.entity';
import { nameKey } from '../names/name-key';

const COMMAND = { actor: 'cybertyper admin reset', address: '', device: '' };

/**
 * Gives an admin a new random password, unblocks them and ends their sessions. Without a name it
 * takes the oldest admin. If no account has the name, it makes one.
 */
export async function resetAdmin(
  dataSource: DataSource,
  wanted: string | undefined,
  now: Date,
): Promise<Record<'name' | 'password', string>> {
  const password = generatePassword();
  const passwordHash = await hashPassword(password);
  return dataSource.transaction(async (manager) => {
    const oldest = await manager.findOne(Account, {
      where: { role: 'admin' },
      order: { createdAt: 'ASC' },
    });
    const name = normaliseName(wanted ?? oldest?.name ?? 'admin');
    if (findNameFault(name)) throw new Error(`a name has 1 to ${MAX_NAME_CHARACTERS} characters`);
    const account = await manager.findOneBy(Account, { nameKey: nameKey(name) });
    if (!account)
      await manager.insert(Account, newAccount({ name, passwordHash, role: 'admin' }, now));
    else if (account.role !== 'admin')
      throw new Error(
        `the account "${account.name}" is not an admin. Give an admin's name, or a new name`,
      );
    else {
      await manager.update(Account, account.id, { passwordHash, blocked: false });
      await manager.delete(Session, { holder: account.id });
    }
    await manager.delete(Lockout, { login: hash('sha256', loginOf(nameKey(name))) });
    await manager.insert(JournalEntry, {
      ...COMMAND,
      at: now,
      action: account ? 'resetPassword' : 'addAdmin',
      subject: name,
    });
    return { name: account?.name ?? name, password };
  });
}
