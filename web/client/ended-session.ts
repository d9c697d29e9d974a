import { navigate } from '../core/router';
import { hasSessionEnded } from './sync-state';

/**
 * Every game calls this before it begins, and before it asks the server for a run. If the server has
 * ended the session, it opens the Account page and returns true, and the game must not begin.
 */
export function leaveIfSessionEnded(): boolean {
  if (!hasSessionEnded.peek()) return false;
  navigate('account');
  return true;
}
