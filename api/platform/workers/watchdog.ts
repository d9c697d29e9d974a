import { workerData } from 'node:worker_threads';

// A busy worker does not notice that its server has been killed, so this thread watches for it.

const CHECK_EVERY_MS = 200;

setInterval(() => {
  if (process.ppid !== workerData) process.kill(process.pid, 'SIGKILL');
}, CHECK_EVERY_MS);
