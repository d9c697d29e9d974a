import { findNameFault, normaliseName } from '../../engine/player/name';
import { isUsablePassword } from '../../engine/player/password';
import { type Account, leaveAccount, setAccount, wasSignedOut } from '../client/account';
import { Failure } from '../client/failure';
import { dismiss, parcels } from '../client/outbox';
import type { Parcel } from '../client/parcel';
import type { Values } from '../ui/form';
import { closeSession, deleteOnServer, openSession, putPassword, type Way } from './api';
import { findGuestProgress } from './guest-progress';
import { eraseCopy, unsyncedOf } from './sync/copies';
import { syncNow } from './sync/scheduler';
import { offerGuestSettings } from './sync/settings';

/** Somebody who is leaving will not wait for a server that hangs. */
const LAST_SYNC_MS = 4000;

export async function enter(way: Way, values: Values): Promise<void> {
  const [name, remember] = [normaliseName(values.name ?? ''), values.remember !== undefined];
  if (findNameFault(name)) throw new Failure('bad_name');
  const password = way === 'register' ? chosenPassword(values) : (values.password ?? '');
  const profile = await openSession(way, { name, password, remember });
  const asked = (await findGuestProgress()) === null;
  wasSignedOut.value = false;
  setAccount({ id: profile.id, name: profile.name, remember, asked });
  if (asked && way === 'register') await offerGuestSettings(profile.id);
}

export function changePassword({ id }: Account, values: Values): Promise<void> {
  return putPassword(id, { password: values.password ?? '', newPassword: chosenPassword(values) });
}

/** Sends what it can, and counts what signing out would lose. */
export async function prepareSignOut(account: Account): Promise<number> {
  if ((await countAtRisk(account)) === 0) return 0;
  const sending = Promise.all([syncNow(), ...parcelsOf(account).map((parcel) => parcel.send())]);
  await Promise.race([sending, new Promise((resolve) => setTimeout(resolve, LAST_SYNC_MS))]);
  return countAtRisk(account);
}

async function countAtRisk(account: Account): Promise<number> {
  const isUnsent = ({ delivery }: Parcel): boolean =>
    ['sending', 'waiting'].includes(delivery.peek().status);
  return (await unsyncedOf(account.id)) + parcelsOf(account).filter(isUnsent).length;
}

export async function signOut(account: Account): Promise<void> {
  await Promise.all([closeSession(), forget(account)]);
}

export async function deleteAccount(account: Account, password = ''): Promise<void> {
  await deleteOnServer(account.id, password);
  await forget(account);
}

async function forget(account: Account): Promise<void> {
  parcelsOf(account).forEach(dismiss);
  leaveAccount(account.id);
  await eraseCopy(account.id);
}

function parcelsOf({ name }: Account): Parcel[] {
  return parcels.peek().filter(({ body }) => body.playerName === name);
}

function chosenPassword({ newPassword = '', again }: Values): string {
  if (!isUsablePassword(newPassword)) throw new Failure('bad_password');
  if (newPassword !== again) throw new Failure('passwords_differ');
  return newPassword;
}
