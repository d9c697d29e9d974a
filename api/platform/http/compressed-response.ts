import { pipeline } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { promisify } from 'node:util';
import { createGunzip, gzip, type ZlibOptions } from 'node:zlib';
import { Mutex } from 'async-mutex';
import type { Response } from 'express';
import { LRUCache } from 'lru-cache';

const CHUNK_BYTES = 256 * 1024;
/** All responses together send one chunk in each turn of the event loop, however many there are. */
const sendLock = new Mutex();

/** This is a JSON response that is ready to be sent to any number of callers. */
export interface CompressedResponse {
  readonly gzipped: Uint8Array;
}

/** Compresses JSON off the event loop. A job may call this too, and return the result. */
export async function compressResponse(
  json: string | Uint8Array,
  options: ZlibOptions = {},
): Promise<CompressedResponse> {
  return { gzipped: await promisify(gzip)(json, options) };
}

/** Sends compressed JSON as the response of a route that takes `@Res()`. */
export function sendCompressed(response: Response, { gzipped }: CompressedResponse): void {
  // If the deadline has passed, an error has been sent already.
  if (response.headersSent) return;
  // Sending fails only when the caller has disconnected, which the access log records.
  const ignoreFailure = (): void => undefined;
  response.type('json').vary('Accept-Encoding');
  if (!response.req.acceptsEncodings('gzip')) {
    // This header stops the compression middleware from compressing the body again for each caller.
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
    await sendLock.runExclusive(() => nextTurn());
    yield bytes.subarray(start, start + CHUNK_BYTES);
  }
}

interface Entry<Value> {
  readonly version: string | number;
  readonly value: Promise<Value>;
  readonly made?: Value;
}

/**
 * Caches the latest version of each response. A response is made only once, even if many callers
 * ask for it at the same time.
 */
export class ResponseCache<Value extends CompressedResponse = CompressedResponse> {
  private readonly entries: LRUCache<string, Entry<Value>>;
  private readonly maxBytes: number;

  constructor(
    maxMegabytes: number,
    private readonly bytesOf = ({ gzipped }: Value): number => gzipped.length,
  ) {
    this.maxBytes = maxMegabytes * 1024 * 1024;
    this.entries = new LRUCache({ maxSize: this.maxBytes });
  }

  /** `make` is given the version that it replaces, if that one has been made. */
  get(
    key: string,
    version: string | number,
    make: (older: Value | undefined) => Promise<Value>,
  ): Promise<Value> {
    const kept = this.entries.get(key);
    if (kept?.version === version) return kept.value;

    const entry = { version, value: make(kept?.made) };
    const isCurrent = (): boolean => this.entries.peek(key) === entry;
    this.entries.set(key, entry, { size: 1 });
    entry.value.then(
      (value) => {
        // A response larger than the whole cache is still kept, alone.
        const size = Math.min(this.bytesOf(value), this.maxBytes);
        if (isCurrent()) this.entries.set(key, { ...entry, made: value }, { size });
      },
      () => isCurrent() && this.entries.delete(key),
    );
    return entry.value;
  }
}
