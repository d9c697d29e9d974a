import { pipeline } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { promisify } from 'node:util';
import { createGunzip, gzip } from 'node:zlib';
import { Mutex } from 'async-mutex';
import type { Response } from 'express';
import { LRUCache } from 'lru-cache';

const CHUNK_BYTES = 256 * 1024;
/** All answers together send one chunk in a turn of the event loop, however many are under way. */
const turns = new Mutex();

/** A JSON answer that is ready to be sent to any number of callers. */
export interface CompressedAnswer {
  readonly gzipped: Uint8Array;
}

/** The compression runs off the event loop. A job may call this too, and return the result. */
export async function compressAnswer(json: string | Uint8Array): Promise<CompressedAnswer> {
  return { gzipped: await promisify(gzip)(json) };
}

/** Ends the response of a route that takes `@Res()`. */
export function sendAnswer(response: Response, { gzipped }: CompressedAnswer): void {
  // The deadline has answered already.
  if (response.headersSent) return;
  // Sending fails only when the caller has gone, which the access log notes.
  const ignoreFailure = (): void => undefined;
  response.type('json').vary('Accept-Encoding');
  if (!response.req.acceptsEncodings('gzip')) {
    // This keeps the middleware from compressing it in another way for each caller.
    response.append('Cache-Control', 'no-transform');
    pipeline(chunksInTurn(gzipped), createGunzip(), response, ignoreFailure);
    return;
  }
  response.setHeader('Content-Encoding', 'gzip').setHeader('Content-Length', gzipped.length);
  if (gzipped.length <= CHUNK_BYTES) response.end(gzipped);
  else pipeline(chunksInTurn(gzipped), response, ignoreFailure);
}

async function* chunksInTurn(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    await turns.runExclusive(() => nextTurn());
    yield bytes.subarray(start, start + CHUNK_BYTES);
  }
}

interface Entry<Answer> {
  readonly version: string | number;
  readonly answer: Promise<Answer>;
}

/** Keeps the latest version of each answer, which is made once however many ask at the same time. */
export class AnswerCache<Answer extends CompressedAnswer = CompressedAnswer> {
  private readonly entries: LRUCache<string, Entry<Answer>>;
  private readonly maxBytes: number;

  constructor(maxMegabytes: number) {
    this.maxBytes = maxMegabytes * 1024 * 1024;
    this.entries = new LRUCache({ maxSize: this.maxBytes });
  }

  get(key: string, version: string | number, make: () => Promise<Answer>): Promise<Answer> {
    const kept = this.entries.get(key);
    if (kept?.version === version) return kept.answer;

    const entry = { version, answer: make() };
    const isCurrent = (): boolean => this.entries.peek(key) === entry;
    this.entries.set(key, entry, { size: 1 });
    entry.answer.then(
      ({ gzipped }) => {
        // An answer larger than the whole cache is still kept, alone. The cache reads a new size
        // only from a new object.
        const size = Math.min(gzipped.length, this.maxBytes);
        if (isCurrent()) this.entries.set(key, { ...entry }, { size });
      },
      () => isCurrent() && this.entries.delete(key),
    );
    return entry.answer;
  }
}
