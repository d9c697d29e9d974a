import { constants, getPriority, setPriority } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { type JobRequest, LOW_PRIORITY_FLAG, type WorkerMessage } from './messages';
import type { JobRunner } from './run-job';

/** Makes this process a worker, which runs what the server sends until the server ends it. */
export function serveJobs(runner: JobRunner): void {
  if (process.argv.includes(LOW_PRIORITY_FLAG)) {
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  }
  // Ctrl+C reaches the workers too, but the server lets the requests under way finish first.
  process.on('SIGINT', () => undefined);
  process.on('SIGTERM', () => undefined);
  process.on('disconnect', () => process.exit());
  new Worker(join(__dirname, 'watchdog.js'), { workerData: process.ppid }).unref();

  const send = (message: WorkerMessage): void => void process.send?.(message);
  process.on('message', (request: JobRequest) => {
    void runner.run(request, (progress) => send({ progress })).then((outcome) => send({ outcome }));
  });
}
