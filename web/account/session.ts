import { effect } from '@preact/signals';
import { findNameFault, normaliseName } from '../../engine/player/name';
import { isUsablePassword } from '../../engine/player/password';
import { type Account, GUEST, leaveAccount, owner, setAccount } from '../client/account';
import { client, LONG_TIMEOUT } from '../client/api';
import { workDraftsOf } from '../client/drafts';
import { Failure } from '../client/failure';
import { hasCardsInAnyTab } from '../client/made-cards';
import { hasNoteInAnyTab } from '../client/tab-notes';
import { dismiss, pendingScores } from '../client/outbox';
import { isPlayerHeld } from '../client/player-change';
import { flushQueue } from '../client/retry-queue';
import { address, navigate } from '../core/router';
import type { Values } from '../ui/form';
import {
  closeSession,
  deleteOnServer,
  fetchPupilStatus,
  openSession,
  type Profile,
  putPassword,
  type SignInAction,
} from './api';
import { findProgressOf } from './earlier-progress';
import { setEnding } from './ending';
import { archiveCopy, countUnsyncedChanges, eraseCopy } from './sync/copies';
import { syncNow } from './sync/scheduler';
import { offerGuestSettings } from './sync/settings';

/** The last sync has this time limit, because a player who signs out will not wait for long. */
const LAST_SYNC_MS = 4000;

/** This describes what signing out would lose. */
export interface SignOutLosses {
  readonly changes: number;
  readonly drafts: number;
  /** This is true if a run of Type is in progress in another tab. */
  readonly hasRun: boolean;
  /** This is true if a teacher has made sign-in cards, and has not printed them. */
  readonly hasCards: boolean;
}

export async function signInOrRegister(action: SignInAction, values: Values): Promise<void> {
  const name = chosenName(values);
  const remember = values.remember !== undefined;
  const password = action === 'register' ? chosenPassword(values) : (values.password ?? '');
  const route = action === 'signIn' ? '/module_c/api/session' : '/module_c/api/accounts';
  const profile = await openSession(() =>
    client.POST(route, { body: { name, password, remember }, ...LONG_TIMEOUT }),
  );
  const { asked } = await beginSession(profile, remember);
  if (asked && action === 'register') await offerGuestSettings(profile.id);
  if (
    asked &&
    action === 'signIn' &&
    (profile.role ?? (await isPupil(profile.id))) &&
    address.peek().path === 'account'
  )
    navigate('classes');
}

/** Opens a new session for the player whose page is still shown. */
export async function signInAgain(account: Account, password: string): Promise<void> {
  const body = { name: account.name, password, remember: account.remember };
  await openSession(() => client.POST('/module_c/api/session', { body, ...LONG_TIMEOUT }));
  setAccount(account);
  void syncNow();
}

/** Cards are mostly used on shared computers, so their sessions are never remembered. */
export async function signInWithCard(passphrase: string): Promise<void> {
  if (/\p{Script=Cyrillic}/u.test(passphrase)) throw new Failure('card_layout');
  await enterClasses(
    await openSession(() =>
      client.POST('/module_c/api/session/card', {
        body: { passphrase, remember: false },
        ...LONG_TIMEOUT,
      }),
    ),
  );
}

export async function enterClasses(profile: Profile): Promise<void> {
  await beginSession(profile, false);
  navigate('classes', 'replaceState');
}

function isPupil(accountId: string): Promise<boolean> {
  return fetchPupilStatus(accountId).then(
    (status) => status.isPupil,
    () => false,
  );
}

/**
 * Switches the page to this player. If a game was begun while the server was answering, the switch
 * waits until that game has ended.
 */
export async function beginSession(
  { id, name, hasOnlyCard }: Profile,
  remember: boolean,
): Promise<Account> {
  await untilPlayerIsFree();
  const last = owner.peek();
  if (last !== GUEST && last !== id && leaveAccount(last)) archiveCopy(last);
  const account = {
    id,
    name,
    remember,
    hasOnlyCard,
    asked: (await findProgressOf(GUEST)) === null,
  };
  setEnding(undefined);
  setAccount(account);
  if (last === id) void syncNow();
  return account;
}

function untilPlayerIsFree(): Promise<void> {
  return new Promise((resolve) => {
    effect(function (this: { dispose: () => void }) {
      if (isPlayerHeld.value) return;
      this.dispose();
      resolve();
    });
  });
}

export function changePassword({ id }: Account, values: Values): Promise<void> {
  return putPassword(id, { password: values.password ?? '', newPassword: chosenPassword(values) });
}

/** Tries to send all unsent changes, and then says what signing out would still lose. */
export async function prepareSignOut({ id }: Account): Promise<SignOutLosses> {
  const sendingQueue = flushQueue();
  if ((await countUnsent(id)) > 0) {
    const sending = Promise.all([syncNow(), sendingQueue]);
    await Promise.race([sending, new Promise((resolve) => setTimeout(resolve, LAST_SYNC_MS))]);
  }
  return {
    changes: await countUnsent(id),
    drafts: workDraftsOf(id).length,
    hasRun: hasNoteInAnyTab('running'),
    hasCards: hasCardsInAnyTab('player'),
  };
}

async function countUnsent(id: string): Promise<number> {
  const scores = pendingScores.peek().filter(({ isUnsent }) => isUnsent);
  return (await countUnsyncedChanges(id)) + scores.length;
}

export async function signOut(account: Account): Promise<void> {
  await Promise.all([closeSession(), forgetAccount(account)]);
}

export async function deleteAccount(account: Account, password = ''): Promise<void> {
  await deleteOnServer(account.id, password);
  setEnding('deletedHere');
  await forgetAccount(account);
}

async function forgetAccount(account: Account): Promise<void> {
  pendingScores.peek().forEach(dismiss);
  leaveAccount(account.id);
  await eraseCopy(account.id);
}

export function chosenName(values: Values): string {
  const name = normaliseName(values.name ?? '');
  if (findNameFault(name)) throw new Failure('bad_name');
  return name;
}

export function chosenPassword({ newPassword = '', again }: Values): string {
  if (!isUsablePassword(newPassword)) throw new Failure('bad_password');
  if (newPassword !== again) throw new Failure('passwords_differ');
  return newPassword;
}
