import { type OnModuleInit, UseFilters } from '@nestjs/common';
import {
  type OnGatewayConnection,
  type OnGatewayDisconnect,
  SubscribeMessage,
  WebSocketGateway,
  WebSocketServer,
} from '@nestjs/websockets';
import type { Server } from 'socket.io';
import type { Answer, Refusal } from '../../formats/live/answers';
import { type Message, SOCKET_PATH } from '../../formats/live/messages';
import { Authenticator, type User } from '../auth/authenticator';
import { clientAddress } from '../platform/http/client-address';
import { Broker } from './open/broker';
import { OpenRooms } from './open/open-rooms';
import { Replays } from './open/replays';
import type { Visit } from './open/open-room';
import { refusal } from './refusals';
import { digestOfKey } from './rooms/room-store';
import { RoomsService } from './rooms/rooms.service';
import { RoundsService } from './rooms/rounds.service';
import { SeatsService } from './rooms/seats.service';
import { type LiveSocket, requestOf } from './live-socket';
import { RefusalFilter, toRefusal } from './sockets/refusal.filter';
import { SocketGate } from './sockets/socket-gate';

/** `SocketGate` has checked each message and its sender before a handler gets it. A handler's result is the answer. */
@WebSocketGateway({
  path: SOCKET_PATH,
  // With this transport alone, a balancer needs no sticky sessions.
  transports: ['websocket'],
  serveClient: false,
  // A message of over 1 MB is not even read: the connection closes with the code 1009.
  maxHttpBufferSize: 1_000_000,
  connectTimeout: 10_000,
  pingInterval: 10_000,
  pingTimeout: 15_000,
})
@UseFilters(RefusalFilter)
export class LiveGateway implements OnModuleInit, OnGatewayConnection, OnGatewayDisconnect {
  @WebSocketServer()
  private readonly server?: Server;

  constructor(
    private readonly gate: SocketGate,
    private readonly authenticator: Authenticator,
    private readonly rooms: RoomsService,
    private readonly seats: SeatsService,
    private readonly rounds: RoundsService,
    private readonly openRooms: OpenRooms,
    private readonly replays: Replays,
    private readonly broker: Broker,
  ) {}

  async onModuleInit(): Promise<void> {
    // An application context, as a command uses, has no sockets.
    if (!this.server) return;
    this.server.use(this.gate.admit);
    await this.broker.connect(this.server, this.openRooms.hear);
  }

  /** Nearly all messages are `play`. It bypasses Nest's pipeline, which would cost half as much as the socket itself. */
  handleConnection(socket: LiveSocket): void {
    socket.on('play', (message, answer) => {
      const reply = answer as (body: Answer<'play'> | Refusal) => void;
      try {
        reply(this.replays.take(this.visitOf(socket), message as Message<'play'>));
      } catch (thrown) {
        reply(toRefusal(thrown));
      }
    });
  }

  handleDisconnect(socket: LiveSocket): void {
    const visit = this.openRooms.visitOf(socket);
    if (visit) this.replays.close(visit);
    this.openRooms.exit(socket);
  }

  @SubscribeMessage('create')
  async create(socket: LiveSocket, message: Message<'create'>): Promise<Answer<'create'>> {
    return { code: await this.rooms.create(await this.userOf(socket), message) };
  }

  @SubscribeMessage('join')
  async join(socket: LiveSocket, message: Message<'join'>): Promise<object> {
    const { id } = await this.rooms.findByGuess(clientAddress(requestOf(socket)), message.code);
    await this.seats.join(id, await this.userOf(socket), message);
    await this.openRooms.announce(id);
    return {};
  }

  @SubscribeMessage('hosted')
  async hosted(socket: LiveSocket): Promise<Answer<'hosted'>> {
    return { codes: await this.rooms.listHosted(await this.userOf(socket)) };
  }

  @SubscribeMessage('reclaim')
  async reclaim(socket: LiveSocket, message: Message<'reclaim'>): Promise<object> {
    await this.rooms.reclaim(await this.userOf(socket), message);
    return {};
  }

  @SubscribeMessage('enter')
  async enter(
    socket: LiveSocket,
    { code, hostKey, seatKey, page, takesSeat }: Message<'enter'>,
  ): Promise<Answer<'enter'>> {
    const room = await this.rooms.findByCode(code);
    const seat = room && seatKey ? await this.seats.findByKey(room.id, seatKey) : undefined;
    const isHost = hostKey !== undefined && digestOfKey(hostKey) === room?.keyDigest;
    // A wrong key gets the same answer as a wrong code, so codes cannot be tried here.
    if (!room || (!seat && !isHost)) throw refusal('no_such_room');
    const { id } = room;
    if (seat && takesSeat && seat.page !== page) {
      await this.replays.saveSeat(seat.id);
      await this.seats.giveToPage(seat, page);
      await this.openRooms.announce(id);
    }
    return this.openRooms.enter(socket, id, { isHost, page, seatId: seat?.id });
  }

  @SubscribeMessage('resume')
  resume(socket: LiveSocket, { round }: Message<'resume'>): Promise<Answer<'resume'>> {
    return this.replays.resume(this.visitOf(socket), round);
  }

  @SubscribeMessage('move')
  move(socket: LiveSocket, message: Message<'move'>): Promise<object> {
    return this.change(socket, (id, seatId) => this.rounds.move(id, seatId, message));
  }

  @SubscribeMessage('concede')
  concede(socket: LiveSocket, message: Message<'concede'>): Promise<object> {
    return this.change(socket, (id, seatId) => this.rounds.move(id, seatId, message));
  }

  @SubscribeMessage('react')
  react(socket: LiveSocket, { reaction }: Message<'react'>): object {
    this.openRooms.react(this.visitOf(socket), reaction);
    return {};
  }

  @SubscribeMessage('leave')
  leave(socket: LiveSocket): Promise<object> {
    return this.change(socket, (id, seatId) => this.seats.leave(id, seatId));
  }

  @SubscribeMessage('configure')
  configure(socket: LiveSocket, message: Message<'configure'>): Promise<object> {
    return this.change(socket, async (id) =>
      this.rooms.configure(id, await this.userOf(socket), message),
    );
  }

  @SubscribeMessage('lock')
  lock(socket: LiveSocket, { isLocked }: Message<'lock'>): Promise<object> {
    return this.change(socket, (id) => this.rooms.setFlags(id, { isLocked }));
  }

  @SubscribeMessage('generateNames')
  generateNames(socket: LiveSocket, { isOn }: Message<'generateNames'>): Promise<object> {
    return this.change(socket, (id) => this.rooms.setFlags(id, { hasGeneratedNames: isOn }));
  }

  @SubscribeMessage('rename')
  rename(socket: LiveSocket, message: Message<'rename'>): Promise<object> {
    return this.change(socket, (id) => this.seats.rename(id, message));
  }

  @SubscribeMessage('remove')
  remove(socket: LiveSocket, message: Message<'remove'>): Promise<object> {
    return this.change(socket, (id) => this.seats.setRemoved(id, message));
  }

  @SubscribeMessage('bots')
  bots(socket: LiveSocket, { count }: Message<'bots'>): Promise<object> {
    return this.change(socket, (id) => this.seats.setBots(id, count));
  }

  @SubscribeMessage('start')
  async start(socket: LiveSocket, { round }: Message<'start'>): Promise<object> {
    const { id } = this.visitOf(socket).room;
    // A start that is refused may still have cleared seats.
    await this.rounds.start(id, round).finally(() => this.openRooms.announce(id));
    return {};
  }

  @SubscribeMessage('pause')
  pause(socket: LiveSocket, message: Message<'pause'>): Promise<object> {
    return this.change(socket, (id) => this.rounds.pause(id, message));
  }

  @SubscribeMessage('end')
  end(socket: LiveSocket, { round }: Message<'end'>): Promise<object> {
    return this.change(socket, (id) => this.rounds.end(id, round));
  }

  @SubscribeMessage('close')
  close(socket: LiveSocket): Promise<object> {
    return this.change(socket, async (id) => {
      await this.replays.saveRoom(id);
      await this.rooms.close(id);
    });
  }

  /** The session is read again each time, because it may have ended since the socket opened. */
  private userOf(socket: LiveSocket): Promise<User> {
    return this.authenticator.authenticate(requestOf(socket));
  }

  private visitOf(socket: LiveSocket): Visit {
    const visit = this.openRooms.visitOf(socket);
    if (!visit) throw refusal('no_such_room');
    return visit;
  }

  /** `seatId` is there for every message that needs a seat. */
  private async change(
    socket: LiveSocket,
    work: (roomId: number, seatId: number) => Promise<void>,
  ): Promise<object> {
    const { room, seatId } = this.visitOf(socket);
    await work(room.id, seatId!);
    await this.openRooms.announce(room.id);
    return {};
  }
}
