import type { JSX } from 'preact';
import { account } from '../client/account';
import { hasSessionEnded } from '../client/sync-state';
import { Link } from '../core/router';
import { t } from '../core/translate';
import { Form } from '../ui/form';
import { PageHeading } from '../ui/page-heading';
import { Screen } from '../ui/screen';
import { GuestOffer, LostAccountOffer } from './progress-offers';
import { Security } from './security';
import { SignInForm } from './sign-in-form';
import { isKeptInAnyTab, leaveEndedSession } from './sync/ended-session';
import { SyncPanel } from './sync-panel';
import './account.css';
import './locales';

export function Page(): JSX.Element {
  // Another tab's game or unprinted cards keep a player whose session has ended.
  const player = hasSessionEnded.value ? undefined : account.value;
  return (
    <Screen mood="dim">
      <main class="page account">
        <PageHeading key={player?.id}>
          {player ? <bdi>{player.name}</bdi> : t('account.title')}
        </PageHeading>
        {!player && account.value && isKeptInAnyTab() && <KeptNotice id={account.value.id} />}
        {player ? (
          <div class="panels" key={player.id}>
            <div>
              <LostAccountOffer account={player} />
              <SyncPanel account={player} />
              <GuestOffer account={player} />
            </div>
            {player.hasOnlyCard ? (
              <p class="panel">{t('account.card.only')}</p>
            ) : (
              <Security account={player} />
            )}
          </div>
        ) : (
          <SignInForm />
        )}
        <footer>
          <p class="note">{t('account.recorded')}</p>
          {!player?.hasOnlyCard && (
            <Link to="admin" class="quiet-button">
              {t('account.admin')}
            </Link>
          )}
        </footer>
      </main>
    </Screen>
  );
}

function KeptNotice({ id }: { readonly id: string }): JSX.Element {
  const leave = async (): Promise<void> => {
    await leaveEndedSession(id, { isForced: true });
  };
  return (
    <div class="notice caution">
      <p role="alert">{t('account.kept.text')}</p>
      <Form action={t('account.kept.leave')} tone="plain" onSubmit={leave} />
    </div>
  );
}
