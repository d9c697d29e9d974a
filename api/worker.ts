import type { MessagePort } from 'node:worker_threads';
import type { JobOutcome, JobRequest } from './platform/workers/messages';
import { JobRunner } from './platform/workers/run-job';

// Every worker starts from this file. It stands outside the platform, which knows no entity.

const runner = new JobRunner(async (settings) => {
  const { ormConfig } = await import('../ormconfig.js');
  const { JobDatabase } = await import('./platform/workers/job-database.js');
  return JobDatabase.open(settings, ormConfig(settings));
});

export function runJob(task: { request: JobRequest; port: MessagePort }): Promise<JobOutcome> {
  return runner.run(task.request, (progress) => task.port.postMessage(progress));
}
