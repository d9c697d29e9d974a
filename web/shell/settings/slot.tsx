import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { fetchCode } from '../../client/failure';
import { isSettingsDialogOpen } from '../../core/settings/settings';
import { useTask } from '../../ui/task';

/** The dialog is loaded after the first screen. If that has failed, opening it tries again. */
export function SettingsSlot(): JSX.Element | null {
  const task = useTask(() => fetchCode(import('./settings-dialog')));
  const state = task.state.value;
  const isOpen = isSettingsDialogOpen.value;
  useLayoutEffect(() => {
    if (isOpen && state.status === 'failed') task.run();
  }, [isOpen]);
  useLayoutEffect(() => {
    if (state.status === 'failed') isSettingsDialogOpen.value = false;
  }, [state]);
  return isOpen && state.status === 'done' ? <state.value.SettingsDialog /> : null;
}
