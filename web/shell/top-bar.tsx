import './top-bar.css';
import type { JSX } from 'preact';
import { address, Link } from '../core/router';
import { t } from '../core/translate';
import { shownBoardPath } from '../leaderboard/board-link';
import { Icon } from '../ui/icon';
import { MuteButton } from '../ui/mute';
import { StorageNotice } from '../ui/storage-notice';
import { AccountLink, SignedOutNotice } from './account-link';
import { OutboxNotices } from './outbox-notices';
import { LanguageNotice, LanguageSelect } from './settings/controls';
import { openSettings } from './settings/settings-dialog';
import { UpdateOffer } from './updates';

const SCREENS = [
  ['', 'keyboard', 'nav.type'],
  ['crush', 'gem', 'nav.crush'],
  ['duel', 'swords', 'nav.duel'],
  ['study', 'book', 'nav.study'],
  ['leaderboard', 'podium', 'leaderboard.title'],
  ['progress', 'chart', 'progress.title'],
  ['lists', 'list', 'lists.title'],
] as const;

/** Over every screen but a run of Type. */
export function TopBar(): JSX.Element {
  const [path] = address.value.path.split('/');
  return (
    <header class="top-bar">
      <nav>
        {SCREENS.map(([to, icon, name]) => (
          <Link
            key={to}
            to={(to === 'leaderboard' ? shownBoardPath.value : undefined) ?? to}
            class="quiet-button"
            aria-current={to === path ? 'page' : undefined}
          >
            <Icon name={icon} />
            <span>{t(name)}</span>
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
      <SignedOutNotice />
      <OutboxNotices />
    </header>
  );
}
