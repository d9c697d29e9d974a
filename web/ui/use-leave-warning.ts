import { useLayoutEffect } from 'preact/hooks';
import { warnBeforeLeaving } from '../client/leave-warning';

/** While `isActive`, the browser asks before the page is reloaded or closed. */
export function useLeaveWarning(isActive: boolean): void {
  useLayoutEffect(() => (isActive ? warnBeforeLeaving() : undefined), [isActive]);
}
