import { join } from 'node:path';
import { MessageChannel } from 'node:worker_threads';
import { Semaphore } from 'async-mutex';
import { Piscina } from 'piscina';
import { PACKAGE_ROOT } from '../package-info';
import { codeOf } from '../startup-error';
import type { JobProgress } from './job';
import { jobTooLarge, jobTooSlow, type LaneLimits } from './lanes';
import type { JobOutcome, JobRequest } from './messages';

/** The workers of one lane. */
export class Pool {
  private readonly threads: Piscina<object, JobOutcome>;
  /** Jobs wait here, because Piscina strands its own queue when its last thread dies. */
  private readonly places: Semaphore;

  constructor(private readonly limits: LaneLimits) {
    this.places = new Semaphore(limits.workers);
    this.threads = new Piscina({
      filename: join(PACKAGE_ROOT, 'dist', 'api', 'worker.js'),
      name: 'runJob',
      minThreads: 0,
      maxThreads: limits.workers,
      idleTimeout: limits.idleSeconds * 1000,
      atomics: 'disabled',
      niceIncrement: limits.isLowPriority && process.platform === 'linux' ? 10 : 0,
      resourceLimits: { maxOldGenerationSizeMb: limits.heapMegabytes },
    });
  }

  async run(request: JobRequest, onProgress: (progress: JobProgress) => void): Promise<JobOutcome> {
    const { port1, port2 } = new MessageChannel();
    port1.on('message', onProgress);
    const signal = AbortSignal.timeout(this.limits.maxSeconds * 1000);
    try {
      const transferList = [port2] as never;
      return await this.places.runExclusive(() =>
        this.threads.run({ request, port: port2 }, { transferList, signal }),
      );
    } catch (error) {
      if (codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY') throw jobTooLarge(this.limits);
      throw signal.aborted ? jobTooSlow(this.limits) : error;
    } finally {
      port1.close();
    }
  }

  close(): Promise<void> {
    return this.threads.destroy();
  }
}
