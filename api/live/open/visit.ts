import type { Notices } from '../../../formats/live/answers';
import type { LiveSocket } from '../sockets/live-socket';
import type { OpenRoom } from './open-room';

/** A visit is one socket's stay in a room, as its host, on a seat, or both. */
export class Visit {
  private readonly lastSent = new Map<keyof Notices, string>();

  constructor(
    readonly socket: LiveSocket,
    readonly room: OpenRoom,
    readonly isHost: boolean,
    readonly page: string,
    readonly seatId?: number,
  ) {}

  /** Says whether a notice's content differs from the last of its kind. */
  isNews(kind: keyof Notices, content: object): boolean {
    const text = JSON.stringify(content);
    if (this.lastSent.get(kind) === text) return false;
    this.lastSent.set(kind, text);
    return true;
  }
}
