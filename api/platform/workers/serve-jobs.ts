import { constants, getPriority, setPriority } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { joinRequest } from './input-parts';
import {
  type InputPart,
  LOW_PRIORITY_FLAG,
  type ServerMessage,
  type WorkerMessage,
} from './messages';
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
  const parts: InputPart[] = [];
  process.on('message', (message: ServerMessage) => {
    if ('field' in message) {
      parts.push(message);
      return;
    }
    const request = joinRequest(message, parts.splice(0));
    void runner.run(request, (progress) => send({ progress })).then((outcome) => send({ outcome }));
  });
}
