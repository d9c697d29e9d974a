import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { account, wasSignedOut } from '../client/account';
import { syncIsShown, syncState } from '../client/sync-state';
import { Icon } from '../ui/icon';
import { address, Link } from './router';
import { t } from './translate';

const ICONS = { syncing: 'arrows', synced: 'tick', behind: 'warning' } as const;

/** Who is signed in and whether all is synced; or the way to sign in. */
export function AccountLink(): JSX.Element {
  useLayoutEffect(() => {
    syncIsShown.value = true;
    return (): void => void (syncIsShown.value = false);
  }, []);
  const name = account.value?.name;
  const { status } = syncState.value;
  const current = address.value.path === 'account' ? 'page' : undefined;
  return (
    <Link to="account" class="quiet-button account-link" aria-current={current}>
      <Icon name="person" />
      <span>{name === undefined ? t('account.signIn') : <bdi>{name}</bdi>}</span>
      {name !== undefined && (
        <small class={status}>
          <Icon name={ICONS[status]} /> <span>{t(`account.states.${status}`)}</span>
        </small>
      )}
    </Link>
  );
}

export function SignedOutNotice(): JSX.Element | null {
  if (!wasSignedOut.value || account.value) return null;
  return (
    <div class="notice caution signed-out">
      <p role="alert">{t('account.wasSignedOut')}</p>
      <button type="button" class="button small" onClick={() => (wasSignedOut.value = false)}>
        {t('outbox.dismiss')}
      </button>
    </div>
  );
}
