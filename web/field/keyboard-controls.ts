import { isSettingsDialogOpen, settings } from '../core/settings/settings';
import { belongsToIme } from '../ui/keys';
import type { MoveSource } from './move-source';
import type { RunController } from './run-controller';
import { TextBox } from './text-box';

/** Connects the keyboard and the window to a run, until `signal` aborts. */
export function connectKeyboard(
  run: RunController,
  input: HTMLInputElement,
  signal: AbortSignal,
): MoveSource {
  const textBox = connectTextBox(run, input, signal);
  const options = { signal };
  const onBlur = (): void => {
    if (settings.peek().pauseOnFocusLoss) run.pause('focus');
  };
  window.addEventListener('keydown', (event) => pauseOnEscape(run, event), options);
  window.addEventListener('blur', onBlur, options);
  document.addEventListener('visibilitychange', () => run.pause('focus'), options);
  // The player may have turned to something else while the words were being fetched.
  isSettingsDialogOpen.value = false;
  if (document.hidden) run.pause('focus');
  else if (!document.hasFocus()) onBlur();

  return textBox;
}

/** Connects only the typing, for a run that the player cannot pause. */
export function connectTextBox(
  run: RunController,
  input: HTMLInputElement,
  signal: AbortSignal,
): MoveSource {
  const textBox = new TextBox(run, input, signal);
  const onKeyDown = (event: KeyboardEvent): void => {
    const pressesButton =
      event.target instanceof HTMLButtonElement && [' ', 'Enter'].includes(event.key);
    const isElsewhere =
      isSettingsDialogOpen.peek() || run.phase.peek() === 'paused' || pressesButton;
    if (!isElsewhere && event.key !== 'Escape') textBox.press(event);
  };
  window.addEventListener('keydown', onKeyDown, { signal });
  // A drop on the text box would count as typing. Elsewhere, the browser would leave the page.
  for (const type of ['dragover', 'drop']) {
    window.addEventListener(type, (event) => event.preventDefault(), { signal });
  }
  return textBox;
}

function pauseOnEscape(run: RunController, event: KeyboardEvent): void {
  if (isSettingsDialogOpen.peek() || event.key !== 'Escape' || belongsToIme(event)) return;
  // The browser would otherwise close the dialog that this same key press opens.
  event.preventDefault();
  if (event.repeat) return;
  if (run.phase.peek() === 'paused') run.resume();
  else run.pause('player');
}
