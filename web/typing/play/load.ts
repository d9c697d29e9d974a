import { fetchCode } from '../../client/failure';
import { detectGpu } from '../../stage/quality';
import { loadChartCode } from '../result/load';
import type * as PlayCode from './prepare-run';

/** PixiJS and the view are most of the page's weight, so Start does not wait for them. */
export function loadPlayCode(): Promise<typeof PlayCode> {
  return fetchCode(import('./prepare-run'));
}

/** Fetches while the player fills in Start. A failure is reported when the code is needed. */
export function preloadGame(): void {
  void Promise.allSettled([loadPlayCode(), loadChartCode()]).then(detectGpu);
}
