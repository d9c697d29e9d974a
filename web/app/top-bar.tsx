import './top-bar.css';
import type { JSX } from 'preact';
import { Icon } from '../ui/icon';
import { StorageNotice } from '../ui/storage-notice';
import { MuteButton } from './mute';
import { OutboxNotices } from './outbox-notices';
import { address, Link } from './router';
import { LanguageSelect } from './settings/controls';
import { openSettings } from './settings/settings-dialog';
import { t } from './translate';

/** Over every screen but a game in play. */
export function TopBar(): JSX.Element {
  const { path } = address.value;
  return (
    <header class="top-bar">
      <nav>
        {path !== '' && (
          <Link to="" class="quiet-button">
            <Icon name="play" />
            {t('nav.play')}
          </Link>
        )}
        {path !== 'leaderboard' && (
          <Link to="leaderboard" class="quiet-button">
            <Icon name="podium" />
            {t('leaderboard.title')}
          </Link>
        )}
      </nav>
      <StorageNotice />
      <LanguageSelect />
      <MuteButton />
      <button type="button" class="quiet-button" onClick={openSettings}>
        <Icon name="sliders" />
        {t('settings.title')}
      </button>
      <OutboxNotices />
    </header>
  );
}
