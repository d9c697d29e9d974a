import { fetchCode } from '../../client/failure';
import type * as ChartCode from './plot';

export function loadChartCode(): Promise<typeof ChartCode> {
  return fetchCode(import('./plot'));
}
