import { once } from 'node:events';
import { Agent, type IncomingHttpHeaders, type IncomingMessage, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';

/** The page waits this long for its slowest routes. */
const ANSWER_WITHIN_MS = 120_000;

export interface Answer<T> {
  readonly status: number;
  readonly body: T;
  /** From before the request is sent to its answer's last byte. */
  readonly ms: number;
  /** Those that it sets, as a request would send it. */
  readonly cookie: string | undefined;
}

export interface RawAnswer {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly bytes: Buffer;
  readonly ms: number;
}

/** What a browser behind a proxy sends, from the address of that number. */
export function headersFrom(address: number): Record<string, string> {
  return {
    'Accept-Encoding': 'gzip, deflate, br, zstd',
    'X-Forwarded-For': `10.0.${address >> 8}.${address & 255}`,
  };
}

/** Timed requests to the API. For `get` and `post`, any answer but a success is an error. */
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

  /** Sends the bytes as they are, and gives any answer, a refusal too, without reading it. */
  async exchange(
    method: string,
    path: string,
    body?: string | Uint8Array,
    moreHeaders: Record<string, string> = {},
  ): Promise<RawAnswer> {
    const headers = {
      ...headersFrom(this.address),
      'Content-Type': 'application/json',
      ...(body !== undefined && { 'Content-Length': Buffer.byteLength(body) }),
      ...(this.cookie && { Cookie: this.cookie }),
      ...moreHeaders,
    };
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    const start = performance.now();
    const sent = request(this.url + path, { method, headers, agent: this.agent, signal }).end(body);
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    const bytes = await buffer(response);
    const ms = performance.now() - start;
    return { status: response.statusCode!, headers: response.headers, bytes, ms };
  }

  private async send<T>(method: string, path: string, body?: string): Promise<Answer<T>> {
    const answer = succeeded(await this.exchange(method, path, body), `${method} ${path}`);
    const { status, ms, headers } = answer;
    const cookie = headers['set-cookie']?.map((line) => line.split(';')[0]).join('; ');
    return { status, body: JSON.parse(textOf(answer)) as T, ms, cookie };
  }
}

export function succeeded(answer: RawAnswer, what: string): RawAnswer {
  if (answer.status >= 300) throw new Error(`${what} answered ${textOf(answer)}`);
  return answer;
}

export function textOf({ headers, bytes }: RawAnswer): string {
  const encoding = headers['content-encoding'];
  if (encoding === undefined) return String(bytes);
  return String(encoding === 'br' ? brotliDecompressSync(bytes) : gunzipSync(bytes));
}
