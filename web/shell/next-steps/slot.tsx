import type { JSX } from 'preact';
import { fetchCode } from '../../client/failure';
import { useTask } from '../../ui/task';

/** Start needs none of this, so it is loaded afterwards, and a failure only leaves it out. */
export function NextStepsSlot(): JSX.Element | null {
  const state = useTask(() => fetchCode(import('./next-steps'))).state.value;
  return state.status === 'done' ? <state.value.NextSteps /> : null;
}
