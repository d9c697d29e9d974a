import type { ProgressEvent } from '../../../engine/progress/event';
import type { ListVersion } from '../../../engine/progress/list-removals';
import type { OwnList } from '../../../formats/progress';
import { byteLength, MAX_SYNC_LIST_MEGABYTES, MEGABYTE } from '../../../formats/sync';
import { client, LONG_TIMEOUT, unwrap } from '../../client/api';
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

/** This class makes the requests of one exchange for one account. */
export class ServerRemote implements Remote {
  /** This is the reason why the last refused item was not stored. */
  refusal?: Failure;

  constructor(private readonly accountId: string) {}

  addEvents(events: readonly ProgressEvent[]): Promise<boolean> {
    const body = { events: [...events], sentAt: Date.now() };
    return this.succeedsIfRoom(
      unwrap(client.POST(EVENTS, { ...this.pathOptions({}), body, ...LONG_TIMEOUT })),
    );
  }

  readEvents(cursor: string | undefined): Promise<EventPage> {
    const params = { ...this.pathOptions({}).params, query: { cursor } };
    return unwrap(client.GET(EVENTS, { params }));
  }

  listVersions(): Promise<readonly ListVersion[]> {
    return unwrap(client.GET(LISTS, this.pathOptions({})));
  }

  readList(id: string): Promise<OwnList | undefined> {
    return unwrap(client.GET(LIST, { ...this.pathOptions({ id }), ...LONG_TIMEOUT })).catch(
      (error: unknown) => {
        // Another device has just deleted the list.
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
    return this.succeedsIfRoom(
      unwrap(client.PUT(LIST, { ...this.pathOptions({ id: list.id }), body, ...LONG_TIMEOUT })),
    );
  }

  deleteList(id: string): Promise<void> {
    return unwrap(client.DELETE(LIST, this.pathOptions({ id })));
  }

  private pathOptions<Rest>(rest: Rest): { params: { path: Rest & { accountId: string } } } {
    return { params: { path: { ...rest, accountId: this.accountId } } };
  }

  /** Gives false if the server refuses an item for lack of room, so the others are still sent. */
  private async succeedsIfRoom(request: Promise<unknown>): Promise<boolean> {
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
