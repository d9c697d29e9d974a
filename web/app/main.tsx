import '../ui/fonts';
import '../ui/tokens.css';
import '../ui/base.css';
import '../ui/controls.css';
import { type JSX, render } from 'preact';
import { probeStorage } from '../client/local-store';
import { startSoundOnGesture } from '../stage/sound/sound';
import { TypeGame } from '../typing';
import { describeDocument } from './document';
import { bindMuteKey } from './mute';
import { SettingsDialog, settingsOpen } from './settings/settings-dialog';

function App(): JSX.Element {
  return (
    <>
      <TypeGame />
      {settingsOpen.value && <SettingsDialog />}
    </>
  );
}

probeStorage();
describeDocument();
bindMuteKey();
startSoundOnGesture();
render(<App />, document.getElementById('app')!);
