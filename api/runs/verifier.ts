import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { HttpStatus, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Piscina } from 'piscina';
import { firstValueFrom, from, type Observable, throwError, timeout } from 'rxjs';
import type { Verdict } from '../../engine/core/verdict';
import { ApiError } from '../platform/http/api-error';
import { PACKAGE_ROOT } from '../platform/package-info';
import type { Job, Result } from './checkers';

const MAX_THREADS = 4;
const IDLE_THREAD_MS = 10 * 60 * 1000;
/** On Linux the threads give way to the one that answers requests. */
const NICENESS = process.platform === 'linux' ? 10 : 0;
/** Sixty runs of an hour each take about half of this. */
const MAX_BACKLOG_CHARACTERS = 10_000_000;
/** Stands for a job's deck in the backlog. */
const JOB_CHARACTERS = 5000;
/** Under the deadline for a whole request. */
const ANSWER_WITHIN_MS = 6000;
const KEPT_VERDICTS = 2000;

/** Replays logs off the event loop. */
@Injectable()
export class Verifier implements OnApplicationShutdown {
  private readonly pool = new Piscina<Job, Verdict<Result>>({
    // The built file, also when jest runs this one from its source.
    filename: join(PACKAGE_ROOT, 'dist', 'api', 'runs', 'checkers.js'),
    name: 'check',
    minThreads: 0,
    maxThreads: Math.min(Math.max(1, availableParallelism() - 1), MAX_THREADS),
    idleTimeout: IDLE_THREAD_MS,
    niceIncrement: NICENESS,
  });
  /** So that a log which is sent again waits for its first check, and starts no second. */
  private readonly verdicts = new LRUCache<string, Promise<Verdict<Result>>>({
    max: KEPT_VERDICTS,
  });
  private backlog = 0;

  check(runId: string, job: Job): Promise<Verdict<Result>> {
    const key = createHash('sha256').update(`${runId} ${job.log}`).digest('base64');
    const verdict = this.verdicts.get(key) ?? this.start(key, job);
    const giveUp = (): Observable<never> => throwError(busy);
    return firstValueFrom(from(verdict).pipe(timeout({ first: ANSWER_WITHIN_MS, with: giveUp })));
  }

  async onApplicationShutdown(): Promise<void> {
    await this.pool.destroy();
  }

  private start(key: string, job: Job): Promise<Verdict<Result>> {
    const size = job.log.length + JOB_CHARACTERS;
    if (this.backlog + size > MAX_BACKLOG_CHARACTERS) throw busy();
    this.backlog += size;
    const verdict = this.pool.run(job).finally(() => (this.backlog -= size));
    this.verdicts.set(key, verdict);
    verdict.then(
      (given) => !given.possible && given.early && this.verdicts.delete(key),
      () => this.verdicts.delete(key),
    );
    return verdict;
  }
}

function busy(): ApiError {
  const message = 'Many runs are waiting to be verified. Send this one again in a moment.';
  return new ApiError(HttpStatus.SERVICE_UNAVAILABLE, 'verifier_busy', message);
}
