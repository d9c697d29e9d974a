import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { Client } from '../../service/client';

// A player who keeps reading. It has a thread of its own, so that making and sending large bodies
// does not delay it. Each message is answered with the longest wait since the last one.

const PAUSE_MS = 10;
/** The first two come from caches that an import outdates, and the last asks the database. */
const PATHS = ['words?level=1', 'rankings', 'class-lists'];
const ADDRESS = 1;

let longestMs = 0;
let isAsked = false;
parentPort!.on('message', () => (isAsked = true));

async function keepReading(client: Client): Promise<never> {
  for (;;) {
    for (const path of PATHS) {
      const { ms } = await client.get(path);
      longestMs = Math.max(longestMs, ms);
      await sleep(PAUSE_MS);
    }
    if (isAsked) {
      parentPort!.postMessage(longestMs);
      isAsked = false;
      longestMs = 0;
    }
  }
}

void keepReading(new Client(workerData as string, ADDRESS));
