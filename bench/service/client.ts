import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync } from 'node:zlib';

const ANSWER_WITHIN_MS = 60_000;

export interface Answer<T> {
  readonly status: number;
  readonly body: T;
  /** From before the request is sent to its answer's last byte. */
  readonly ms: number;
  /** The first that it sets, as a request would send it. */
  readonly cookie: string | undefined;
}

/** What a browser behind a proxy sends, from the address of that number. */
export function headersFrom(address: number): Record<string, string> {
  return {
    'Accept-Encoding': 'gzip, deflate, br, zstd',
    'X-Forwarded-For': `10.0.${address >> 8}.${address & 255}`,
  };
}

/** Timed requests to the API. Any answer but a success is an error. */
export class Client {
  // With a timeout, it drops an idle connection just before the server would.
  private readonly agent = new Agent({ keepAlive: true, timeout: ANSWER_WITHIN_MS });

  constructor(
    readonly url: string,
    private readonly address = 0,
    private readonly cookie?: string,
  ) {}

  /** One with connections of its own. */
  from(address: number): Client {
    return new Client(this.url, address);
  }

  /** One that sends the cookie with which this request is answered. */
  async signIn(path: string, body: object): Promise<Client> {
    return new Client(this.url, this.address, (await this.post(path, body)).cookie);
  }

  get<T>(path: string): Promise<Answer<T>> {
    return this.send('GET', path);
  }

  post<T>(path: string, body: object): Promise<Answer<T>> {
    return this.send('POST', path, JSON.stringify(body));
  }

  private async send<T>(method: string, path: string, body?: string): Promise<Answer<T>> {
    const headers = {
      ...headersFrom(this.address),
      'Content-Type': 'application/json',
      ...(this.cookie && { Cookie: this.cookie }),
    };
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    const start = performance.now();
    const sent = request(this.url + path, { method, headers, agent: this.agent, signal }).end(body);
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    const bytes = await buffer(response);
    const ms = performance.now() - start;

    const text = String(response.headers['content-encoding'] ? brotliDecompressSync(bytes) : bytes);
    const status = response.statusCode!;
    if (status >= 300) throw new Error(`${method} ${path} answered ${text}`);
    const cookie = response.headers['set-cookie']?.[0]?.split(';')[0];
    return { status, body: JSON.parse(text) as T, ms, cookie };
  }
}
