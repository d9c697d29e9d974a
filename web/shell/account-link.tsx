import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Ending, ending } from '../account/ending';
import { account } from '../client/account';
import { fetchCode } from '../client/failure';
import { isPlayerHeld } from '../client/player-change';
import { hasSessionEnded, isSyncStatusShown, syncState } from '../client/sync-state';
import { address, Link } from '../core/router';
import { t } from '../core/translate';
import { Icon } from '../ui/icon';
import { useTask } from '../ui/task';

const ICONS = { syncing: 'arrows', synced: 'tick', behind: 'warning' } as const;

/** Shows who is signed in and the sync status, or a link for signing in. */
export function AccountLink(): JSX.Element {
  useLayoutEffect(() => {
    isSyncStatusShown.value = true;
    return (): void => void (isSyncStatusShown.value = false);
  }, []);
  const isGuest = !account.value;
  useLayoutEffect(() => {
    if (!isGuest) return;
    // If the server is down, the next screen asks again.
    import('../account/find-session')
      .then(({ findSession }) => findSession())
      .catch(() => undefined);
  }, [isGuest]);
  const name = hasSessionEnded.value && !isPlayerHeld.value ? undefined : account.value?.name;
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
  return ending.value && !account.value ? <LoadedNotice ending={ending.value} /> : null;
}

/** Loads the notice on demand, because its texts are seldom needed. */
function LoadedNotice(props: { readonly ending: Ending }): JSX.Element | null {
  const task = useTask(() => fetchCode(import('../account/ending-notice')));
  const state = task.state.value;
  return state.status === 'done' ? <state.value.EndingNotice {...props} /> : null;
}
