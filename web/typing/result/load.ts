import { Failure } from '../../client/failure';
import type * as ChartCode from './plot';

export function loadChartCode(): Promise<typeof ChartCode> {
  return import('./plot').catch(() => {
    throw new Failure('unreachable');
  });
}
