import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import { createPause } from '../platform/workers/slices';

const PART_BYTES = 128 * 1024;

// A job returns a large preview or export as a `Blob`, which reaches the server without being
// copied. It is then sent a part at a time, so that no size of it holds the event loop.

export async function* partsOf(answer: Blob): AsyncGenerator<Uint8Array> {
  const pause = createPause();
  for (let start = 0; start < answer.size; start += PART_BYTES) {
    yield new Uint8Array(await answer.slice(start, start + PART_BYTES).arrayBuffer());
    await pause();
  }
}

export function asJson(answer: Blob): StreamableFile {
  return new StreamableFile(Readable.from(partsOf(answer)), {
    type: 'application/json; charset=utf-8',
  });
}
