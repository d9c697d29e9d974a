import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DAY_MS } from '../../engine/core/time';
import { formatDay, t } from '../app/translate';
import { type Account, owner, setAccount } from '../client/account';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { useStored } from '../ui/use-stored';
import { findGuestProgress, type GuestProgress, keepGuestProgress } from './guest-progress';

const LISTS_NAMED = 5;

/** Asks whether the guest progress here is the player's. After a no, it can be asked for again. */
export function GuestOffer({ account }: { readonly account: Account }): JSX.Element | null {
  const progress = useStored(findGuestProgress);
  const [again, setAgain] = useState(false);
  if (!progress) return null;
  const answered = (): void => {
    setAgain(false);
    if (owner.peek() === account.id) setAccount({ ...account, asked: true });
  };

  return (
    <section class="panel" aria-label={t('account.guest.title')}>
      <div class="buttons">
        <p class="note">{t('account.guest.left')}</p>
        <button type="button" class="button small" onClick={() => setAgain(true)}>
          {t('account.guest.look')}
        </button>
      </div>
      {(again || !account.asked) && (
        <ConfirmDialog
          tone="primary"
          title={t('account.guest.title')}
          action={t('account.guest.mine')}
          cancel={t('account.guest.notMine')}
          onConfirm={() => keepGuestProgress(account.id).then(answered)}
          onClose={answered}
        >
          <Description progress={progress} />
          <p class="note">{t('account.guest.effect')}</p>
        </ConfirmDialog>
      )}
    </section>
  );
}

function Description({ progress }: { readonly progress: GuestProgress }): JSX.Element {
  const { minutes, lastDay, listNames, hasUnfinished } = progress;
  const day = lastDay !== undefined && formatDay(new Date(lastDay * DAY_MS).toISOString());
  const names = [...listNames.slice(0, LISTS_NAMED), ...(listNames[LISTS_NAMED] ? ['…'] : [])];
  return (
    <>
      {day && <p>{t('account.guest.played', { minutes, day })}</p>}
      {hasUnfinished && <p>{t('account.guestUnfinished')}</p>}
      {names.length > 0 && (
        <p>
          {t('lists.title')}: <bdi>{names.join(', ')}</bdi>
        </p>
      )}
    </>
  );
}
