import './top-bar.css';
import type { JSX } from 'preact';
import { address, Link } from '../core/router';
import { openSettings } from '../core/settings/settings';
import { t } from '../core/translate';
import { shownBoardPath } from '../leaderboard/board-link';
import type { MenuEntry } from '../ui/game-manifest';
import { Icon } from '../ui/icon';
import { MuteButton } from '../ui/mute';
import { StorageNotice } from '../ui/storage-notice';
import { AccountLink, SignedOutNotice } from './account-link';
import { GAMES } from './games';
import { OutboxNotices } from './outbox-notices';
import { LanguageNotice, LanguageSelect } from './settings/controls';
import { SettingsNotice } from './settings/slot';
import { UpdateOffer } from './updates';

const SHARED_ENTRIES: readonly MenuEntry[] = [
  { path: 'classes', icon: 'school', name: () => t('classes.title') },
  { path: 'words', icon: 'star', name: () => t('myWords') },
  { path: 'leaderboard', icon: 'podium', name: () => t('leaderboard.title') },
  { path: 'progress', icon: 'chart', name: () => t('progress.title') },
  { path: 'lists', icon: 'list', name: () => t('lists.title') },
];

const MENU = [...GAMES.map(({ menuEntry }) => menuEntry), ...SHARED_ENTRIES];

/** The top bar is shown on every screen, except during a run of Type. */
export function TopBar(): JSX.Element {
  const [path] = address.value.path.split('/');
  return (
    <header class="top-bar">
      <nav>
        {MENU.map(({ path: to, icon, name, about }) => (
          <Link
            key={to}
            to={(to === 'leaderboard' ? shownBoardPath.value : undefined) ?? to}
            class="quiet-button"
            label={name()}
            title={(about ?? name)()}
            aria-current={to === path ? 'page' : undefined}
          >
            <Icon name={icon} />
            <span>{name()}</span>
          </Link>
        ))}
      </nav>
      <StorageNotice />
      <UpdateOffer />
      <AccountLink />
      <LanguageSelect />
      <MuteButton />
      <button type="button" class="quiet-button" onClick={openSettings}>
        <Icon name="sliders" />
        <span>{t('settings.title')}</span>
      </button>
      <LanguageNotice />
      <SettingsNotice />
      <SignedOutNotice />
      <OutboxNotices />
    </header>
  );
}
