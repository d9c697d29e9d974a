import { SIGN_OUT_KEY } from '../client/account';
import { type Answer, client, LONG_TIMEOUT, type Schemas, unwrap } from '../client/api';
import { readLocal, removeLocal, writeLocal } from '../client/local-store';

const SESSION = '/module_c/api/session';
const ACCOUNT = '/module_c/api/accounts/{accountId}';

export type Profile = Schemas['AccountResponse'];
type SessionStatus = Schemas['SessionStatusResponse'];
export type SignInAction = 'signIn' | 'register';

let signingOut: Promise<unknown> | undefined;
/** This flag replaces `SIGN_OUT_KEY` where storage is blocked or full. */
let isSignOutUnstored = false;

/** Every way of signing in sends its request through this. */
export async function openSession(send: () => Promise<Answer<Profile>>): Promise<Profile> {
  // A pending sign-out must finish first, because its response would delete the new cookie.
  await signingOut;
  const profile = await unwrap(send());
  forgetSignOut();
  return profile;
}

export function closeSession(): Promise<void> {
  isSignOutUnstored = !writeLocal(SIGN_OUT_KEY, '1');
  return sendSignOut();
}

export function isSigningOut(): boolean {
  return isSignOutUnstored || readLocal(SIGN_OUT_KEY) !== null;
}

export async function finishSignOut(): Promise<void> {
  if (isSigningOut()) await sendSignOut();
}

export function fetchProfile(): Promise<Profile> {
  return unwrap(client.GET(SESSION));
}

/**
 * Fetches the session's status. The request may outlive its page, so the server also learns when
 * the page was last open.
 */
export function fetchStatus(): Promise<SessionStatus> {
  return unwrap(client.GET(`${SESSION}/status`, { keepalive: true }));
}

export function resumeSession(resumeKey: string): Promise<SessionStatus> {
  return unwrap(client.POST(`${SESSION}/resume`, { body: { resumeKey } }));
}

/** Asks which of the accounts have been deleted, and which the server does not know at all. */
export function fetchMissingAccounts(
  ids: readonly string[],
): Promise<Schemas['DeletedAccountsResponse']> {
  const params = { query: { ids: ids.join() } };
  return unwrap(client.GET('/module_c/api/accounts/deleted', { params }));
}

export function fetchPupilStatus(accountId: string): Promise<Schemas['PupilStatus']> {
  return unwrap(client.GET(`${ACCOUNT}/classes/status`, { params: { path: { accountId } } }));
}

export function closeOtherSessions(accountId: string): Promise<void> {
  return unwrap(client.DELETE(`${ACCOUNT}/sessions`, { params: { path: { accountId } } }));
}

export function putPassword(
  accountId: string,
  body: Schemas['ChangePasswordRequest'],
): Promise<void> {
  const params = { path: { accountId } };
  return unwrap(client.PUT(`${ACCOUNT}/password`, { params, body, ...LONG_TIMEOUT }));
}

export function deleteOnServer(accountId: string, password: string): Promise<void> {
  const params = { path: { accountId } };
  return unwrap(client.DELETE(ACCOUNT, { params, body: { password }, ...LONG_TIMEOUT }));
}

async function sendSignOut(): Promise<void> {
  signingOut ??= unwrap(client.DELETE(SESSION, { keepalive: true }))
    .then(forgetSignOut, () => undefined)
    .finally(() => (signingOut = undefined));
  await signingOut;
}

function forgetSignOut(): void {
  isSignOutUnstored = false;
  removeLocal(SIGN_OUT_KEY);
}
