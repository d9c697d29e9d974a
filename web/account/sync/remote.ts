import type { ProgressEvent } from '../../../engine/progress/event';
import type { ListVersion } from '../../../engine/progress/list-removals';
import type { OwnList } from '../../../formats/progress';
import { byteLength, MAX_SYNC_LIST_MEGABYTES, MEGABYTE } from '../../../formats/sync';
import { client, PATIENTLY, unwrap } from '../../client/api';
import { Failure } from '../../client/failure';
import type { EventPage, Remote } from './exchange';

const EVENTS = '/module_c/api/accounts/{accountId}/events';
const LISTS = '/module_c/api/accounts/{accountId}/lists';
const LIST = `${LISTS}/{id}` as const;
const NO_ROOM_CODES = [
  'account_full',
  'storage_low',
  'packet_too_large',
  'proxy_limit',
  'invalid_body',
];

/** One account on the server, for one exchange. */
export class Server implements Remote {
  /** Why something was last left out. */
  refusal?: Failure;

  constructor(private readonly accountId: string) {}

  addEvents(events: readonly ProgressEvent[]): Promise<boolean> {
    const body = { events: [...events] };
    return this.ifRoom(unwrap(client.POST(EVENTS, { ...this.at({}), body, ...PATIENTLY })));
  }

  readEvents(cursor: string | undefined): Promise<EventPage> {
    const params = { ...this.at({}).params, query: { cursor } };
    return unwrap(client.GET(EVENTS, { params }));
  }

  listVersions(): Promise<readonly ListVersion[]> {
    return unwrap(client.GET(LISTS, this.at({})));
  }

  readList(id: string): Promise<OwnList | undefined> {
    return unwrap(client.GET(LIST, { ...this.at({ id }), ...PATIENTLY })).catch(
      (error: unknown) => {
        // Another device has just deleted it.
        if (Failure.from(error).code === 'not_found') return undefined;
        throw error;
      },
    );
  }

  async saveList(list: OwnList): Promise<boolean> {
    if (byteLength(JSON.stringify(list)) > MAX_SYNC_LIST_MEGABYTES * MEGABYTE) {
      this.refusal = new Failure('list_too_large', list.name);
      return false;
    }
    const body = { ...list, words: [...list.words] };
    return this.ifRoom(
      unwrap(client.PUT(LIST, { ...this.at({ id: list.id }), body, ...PATIENTLY })),
    );
  }

  deleteList(id: string): Promise<void> {
    return unwrap(client.DELETE(LIST, this.at({ id })));
  }

  private at<Rest>(rest: Rest): { params: { path: Rest & { accountId: string } } } {
    return { params: { path: { ...rest, accountId: this.accountId } } };
  }

  /** One thing that the server will not take must not hold up the rest. */
  private async ifRoom(request: Promise<unknown>): Promise<boolean> {
    try {
      await request;
      return true;
    } catch (error) {
      const failure = Failure.from(error);
      if (!NO_ROOM_CODES.includes(failure.code)) throw error;
      this.refusal = failure;
      return false;
    }
  }
}
