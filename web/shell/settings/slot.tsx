import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Failure, fetchCode } from '../../client/failure';
import { isSettingsDialogOpen } from '../../core/settings/settings';
import { useTask } from '../../ui/task';

/** The top bar shows this, if the dialog was asked for and could not be loaded. */
const failure = signal<Failure | undefined>(undefined);

/** The dialog is loaded after the first screen. If that has failed, opening it tries again. */
export function SettingsSlot(): JSX.Element | null {
  const task = useTask(() => fetchCode(import('./settings-dialog')));
  const state = task.state.value;
  const isOpen = isSettingsDialogOpen.value;
  useLayoutEffect(() => {
    if (isOpen && state.status === 'failed') task.run();
  }, [isOpen]);
  useLayoutEffect(() => {
    const hasFailed = state.status === 'failed';
    failure.value = hasFailed && isOpen ? state.failure : undefined;
    if (hasFailed) isSettingsDialogOpen.value = false;
  }, [state]);
  return isOpen && state.status === 'done' ? <state.value.SettingsDialog /> : null;
}

export function SettingsNotice(): JSX.Element | null {
  if (!failure.value) return null;
  return (
    <p class="notice" role="alert">
      {failure.value.describe()}
    </p>
  );
}
