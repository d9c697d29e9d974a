import { client, PATIENTLY, type Schemas, unwrap } from '../client/api';
import { readLocal, removeLocal, writeLocal } from '../client/local-store';

const SESSION = '/module_c/api/session';
const ACCOUNT = '/module_c/api/accounts/{accountId}';
/** The page cannot delete the cookie, so a sign-out that the server has not heard is tried again. */
const SIGN_OUT_KEY = 'account-sign-out';

export type Profile = Schemas['AccountResponse'];
export type Way = 'signIn' | 'register';

let signingOut: Promise<unknown> | undefined;

export async function openSession(way: Way, body: Schemas['SignInRequest']): Promise<Profile> {
  // Or its answer could take the new cookie away.
  await signingOut;
  const route = way === 'signIn' ? SESSION : '/module_c/api/accounts';
  const profile = await unwrap(client.POST(route, { body, ...PATIENTLY }));
  removeLocal(SIGN_OUT_KEY);
  return profile;
}

export function closeSession(): Promise<void> {
  writeLocal(SIGN_OUT_KEY, '1');
  return sendSignOut();
}

export async function finishSignOut(): Promise<void> {
  if (readLocal(SIGN_OUT_KEY) !== null) await sendSignOut();
}

export function fetchProfile(): Promise<Profile> {
  return unwrap(client.GET(SESSION));
}

export function closeOtherSessions(accountId: string): Promise<void> {
  return unwrap(client.DELETE(`${ACCOUNT}/sessions`, { params: { path: { accountId } } }));
}

export function putPassword(
  accountId: string,
  body: Schemas['ChangePasswordRequest'],
): Promise<void> {
  const params = { path: { accountId } };
  return unwrap(client.PUT(`${ACCOUNT}/password`, { params, body, ...PATIENTLY }));
}

export function deleteOnServer(accountId: string, password: string): Promise<void> {
  const params = { path: { accountId } };
  return unwrap(client.DELETE(ACCOUNT, { params, body: { password }, ...PATIENTLY }));
}

async function sendSignOut(): Promise<void> {
  signingOut ??= unwrap(client.DELETE(SESSION, { keepalive: true }))
    .then(
      () => removeLocal(SIGN_OUT_KEY),
      () => undefined,
    )
    .finally(() => (signingOut = undefined));
  await signingOut;
}
