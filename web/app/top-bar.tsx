import './top-bar.css';
import type { JSX } from 'preact';
import { Icon } from '../ui/icon';
import { StorageNotice } from '../ui/storage-notice';
import { MuteButton } from './mute';
import { LanguageSelect } from './settings/controls';
import { openSettings } from './settings/settings-dialog';
import { t } from './translate';

/** Over every screen but a game in play. */
export function TopBar(): JSX.Element {
  return (
    <header class="top-bar">
      <StorageNotice />
      <LanguageSelect />
      <MuteButton />
      <button type="button" class="quiet-button" onClick={openSettings}>
        <Icon name="sliders" />
        {t('settings.title')}
      </button>
    </header>
  );
}
