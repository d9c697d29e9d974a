import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Setup } from '../../engine/typing';
import { Workers } from '../platform/workers/workers';
import { MASK_RUN } from './mask.job';

const KEPT_CHARACTERS = 16_000_000;
const KEPT_LOGS = 1000;

/** Masks the stray text in Type's logs. A log is stored as it came, so that a copy is recognised. */
@Injectable()
export class PublicLogs {
  private readonly logs = new LRUCache<string, string, { setup: Setup; log: string }>({
    max: KEPT_LOGS,
    maxSize: KEPT_CHARACTERS,
    sizeCalculation: (log): number => log.length,
    ignoreFetchAbort: true,
    fetchMethod: (_runId, _stale, { context }): Promise<string> =>
      this.workers.run(MASK_RUN, context),
  });

  constructor(private readonly workers: Workers) {}

  of(runId: string, setup: Setup, log: string): Promise<string> {
    return this.logs.forceFetch(runId, { context: { setup, log } });
  }
}
