import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { MEGABYTE } from '../../formats/sync';
import type { Account } from '../client/account';
import type { Failure } from '../client/failure';
import { syncState } from '../client/sync-state';
import { Link } from '../core/router';
import { formatTenths, t } from '../core/translate';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { Form } from '../ui/form';
import { fetchProfile, type Profile } from './api';
import { prepareSignOut, signOut, type SignOutLosses } from './session';
import { syncNow } from './sync/scheduler';

export function SyncPanel({ account }: { readonly account: Account }): JSX.Element {
  const state = syncState.value;
  const syncVisibly = (): void => {
    syncState.value = { status: 'syncing' };
    void syncNow();
  };
  return (
    <section class="panel" aria-labelledby="sync-title">
      <h2 id="sync-title">{t('account.sync.title')}</h2>
      <p class={`notice ${state.status === 'behind' ? 'caution' : 'good'}`} role="status">
        {state.status === 'behind'
          ? `${describeCause(state.failure)} ${state.unsynced > 0 ? t('account.sync.waiting', { count: state.unsynced }) : ''}`
          : t(`account.sync.${state.status}`)}
      </p>
      <Usage />
      <SignOut account={account}>
        <button type="button" class="button small" onClick={syncVisibly}>
          {t('account.sync.now')}
        </button>
        <Link to="" class="button small primary">
          {t('nav.play')}
        </Link>
      </SignOut>
    </section>
  );
}

function Usage(): JSX.Element | null {
  const [profile, setProfile] = useState<Profile>();
  const state = syncState.value;
  // A failure is ignored here, because the sync notice already says that the server is down.
  useLayoutEffect(() => {
    if (state.status !== 'syncing') fetchProfile().then(setProfile, () => undefined);
  }, [state]);
  if (!profile) return null;
  const { storedBytes, maxBytes } = profile;
  const used = formatTenths(Math.ceil((10 * storedBytes) / MEGABYTE) / 10);
  return (
    <label class="note usage">
      {t('account.sync.usage', { used, most: maxBytes / MEGABYTE })}
      <progress value={storedBytes} max={maxBytes} />
    </label>
  );
}

function SignOut(props: {
  readonly account: Account;
  readonly children: JSX.Element[];
}): JSX.Element {
  const { account, children } = props;
  const [losses, setLosses] = useState<SignOutLosses>();
  const begin = async (): Promise<void> => {
    const found = await prepareSignOut(account);
    if (found.changes + found.drafts === 0 && !found.hasRun && !found.hasCards)
      await signOut(account);
    else setLosses(found);
  };
  return (
    <>
      <Form action={t('account.signOut')} tone="plain" onSubmit={begin} beside={children}>
        <p class="note">{t('account.signOutNote')}</p>
      </Form>
      {losses && (
        <ConfirmDialog
          title={t(losses.changes > 0 ? 'account.unsynced.title' : 'account.unsynced.unsavedTitle')}
          action={t('account.unsynced.anyway')}
          cancel={t('account.unsynced.stay')}
          onConfirm={() => signOut(account)}
          onClose={() => setLosses(undefined)}
        >
          {losses.changes > 0 && <UnsentChanges count={losses.changes} />}
          {losses.drafts > 0 && <p>{t('account.unsynced.drafts')}</p>}
          {losses.hasRun && <p>{t('account.unsynced.run')}</p>}
          {losses.hasCards && <p>{t('account.unsynced.cards')}</p>}
        </ConfirmDialog>
      )}
    </>
  );
}

/** Warns of unsent changes. It advises waiting only if waiting can help. */
function UnsentChanges({ count }: { readonly count: number }): JSX.Element {
  const [state] = useState(syncState.peek());
  const refusal = state.status === 'behind' && !state.failure.isServerUnavailable && state.failure;
  return (
    <>
      <p>{t('account.unsynced.text', { count })}</p>
      <p class="note">
        {refusal
          ? `${describeCause(refusal)} ${t('account.unsynced.export')}`
          : t('account.unsynced.advice')}
      </p>
    </>
  );
}

function describeCause(failure: Failure): string {
  return failure.code === 'blocked' ? t('account.sync.blocked') : failure.describe();
}
