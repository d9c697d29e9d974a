import { Failure } from '../../client/failure';
import type * as PlayCode from './prepare-run';

/** PixiJS and the view are most of the page's weight, so Start does not wait for them. */
export function loadPlayCode(): Promise<typeof PlayCode> {
  return import('./prepare-run').catch(() => {
    throw new Failure('unreachable');
  });
}

/** Fetches them while the player fills in Start. A failure is reported when they are needed. */
export function preloadPlayCode(): void {
  loadPlayCode().catch(() => undefined);
}
