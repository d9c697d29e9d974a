import { Injectable } from '@nestjs/common';
import type { Reaction } from '../../../engine/live';
import type { Answer } from '../../../formats/live/answers';
import { Clock } from '../../platform/clock';
import { networkOrigins } from '../../platform/process/network-addresses';
import { Settings } from '../../platform/settings/settings';
import { refusal } from '../refusals';
import { RoomStore } from '../rooms/room-store';
import type { LiveSocket } from '../live-socket';
import { Broker, type News } from './broker';
import { OpenRoom, Visit } from './open-room';
import { roomViewFor } from './views';

/** Holds the rooms in which this instance has sockets, and tells those sockets of each change. */
@Injectable()
export class OpenRooms {
  readonly rooms = new Map<number, OpenRoom>();
  private readonly visits = new WeakMap<LiveSocket, Visit>();
  /** A room is read once at a time. All who ask meanwhile share the next read. */
  private readonly reads = new Map<
    number,
    { readonly current: Promise<unknown>; next?: Promise<OpenRoom | undefined> }
  >();

  constructor(
    private readonly store: RoomStore,
    private readonly broker: Broker,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  visitOf(socket: LiveSocket): Visit | undefined {
    return this.visits.get(socket);
  }

  async enter(
    socket: LiveSocket,
    roomId: number,
    as: Pick<Visit, 'isHost' | 'page' | 'seatId'>,
  ): Promise<Answer<'enter'>> {
    const read = await this.refresh(roomId);
    if (!read) throw refusal('no_such_room');
    this.exit(socket);
    const room = this.rooms.get(roomId) ?? read;
    const visit = new Visit(socket, room, as.isHost, as.page, as.seatId);
    if (socket.connected) {
      this.rooms.set(roomId, room);
      this.visits.set(socket, visit);
      room.addVisit(visit);
    }
    return this.noticeFor(visit);
  }

  exit(socket: LiveSocket): void {
    const visit = this.visits.get(socket);
    if (!visit) return;
    const { room } = visit;
    this.visits.delete(socket);
    room.visits.delete(visit);
    if (room.visits.size === 0) this.rooms.delete(room.id);
  }

  /** Call it after a change to a room has been committed. */
  async announce(roomId: number): Promise<void> {
    this.broker.publish({ type: 'changed', roomId });
    if (this.rooms.has(roomId)) await this.refresh(roomId);
  }

  react({ room, seatId }: Visit, reaction: Reaction): void {
    const news = {
      type: 'reaction',
      roomId: room.id,
      name: room.nameOf(room.seatOf(seatId)!),
      reaction,
    } as const;
    this.broker.publish(news);
    this.hear(news);
  }

  readonly hear = (news: News): void => {
    const room = this.rooms.get(news.roomId);
    if (!room) return;
    if (news.type === 'standings') {
      for (const [seatId, standing] of news.standings)
        room.noteStanding(news.roundId, seatId, standing);
    } else if (news.type === 'reaction') {
      const { name, reaction } = news;
      for (const { isHost, socket } of room.visits)
        if (isHost) socket.emit('reaction', { name, reaction });
    } else {
      // If the database is down, the next poll finds the change.
      this.refresh(room.id).catch(() => undefined);
    }
  };

  /** Reads a room as it is after this call, and tells its sockets what has changed. */
  refresh(id: number): Promise<OpenRoom | undefined> {
    const reading = this.reads.get(id);
    if (reading) return (reading.next ??= reading.current.then(() => this.refresh(id)));
    const read = this.read(id).finally(() => this.reads.delete(id));
    this.reads.set(id, { current: read.catch(() => undefined) });
    return read;
  }

  private async read(id: number): Promise<OpenRoom | undefined> {
    const state = await this.store.read(id, this.rooms.get(id)?.state.round);
    const room = this.rooms.get(id);
    if (!room) return state && new OpenRoom(id, state);
    if (state) room.replaceState(state);
    for (const visit of [...room.visits]) {
      const isGone = !state || (!visit.isHost && !room.seatOf(visit.seatId));
      if (isGone) {
        visit.socket.emit('closed');
        this.exit(visit.socket);
        continue;
      }
      const notice = this.noticeFor(visit);
      if (visit.isNews('room', notice.room)) visit.socket.emit('room', notice);
    }
    return state && room;
  }

  private noticeFor(visit: Visit): Answer<'enter'> {
    const originsOf = (): string[] =>
      networkOrigins(
        this.settings.host,
        visit.socket.request.socket.localPort ?? this.settings.port,
      );
    return { room: roomViewFor(visit, originsOf), now: this.clock.now().getTime() };
  }
}
