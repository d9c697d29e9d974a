import { HttpStatus, Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { Express, Request } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import { LRUCache } from 'lru-cache';
import { PROTOCOL_VERSION } from '../../../formats/live/messages';
import { ApiError } from '../../platform/http/api-error';
import { clientAddress } from '../../platform/http/client-address';
import { isSameOrigin } from '../../platform/http/same-origin';
import { Settings } from '../../platform/settings/settings';
import { OpenRooms } from '../open/open-rooms';
import { refusal } from '../refusals';
import { Budget } from './budget';
import { checkBody, checkName, POLICIES, type Sender } from './check-message';
import { type LiveSocket, requestOf } from '../live-socket';
import { toRefusal } from './refusal.filter';

/** A message costs one point, and one more for each kilobyte. A page in play spends about two a second. */
const BUDGET = { most: 400, perSecond: 20 };
/** A socket that goes on sending after it was refused is closed at this debt. */
const MAX_DEBT = 2000;
/** A school shares one address, and a socket that has dropped still counts for a while. */
const MAX_SOCKETS_PER_ADDRESS = 1000;
const MAX_SOCKETS = 5000;
const ROOMS_PER_HOUR = 120;
const MAX_ADDRESSES = 10_000;

/** Nest's guards and pipes and Express's middleware never see a socket. This gives sockets what they give routes. */
@Injectable()
export class SocketGate {
  private readonly socketsByAddress = new Map<string, number>();
  private readonly roomBudgets = new LRUCache<string, Budget>({
    max: MAX_ADDRESSES,
    memoMethod: (): Budget => new Budget(ROOMS_PER_HOUR, ROOMS_PER_HOUR / 3600),
  });

  constructor(
    private readonly host: HttpAdapterHost,
    private readonly settings: Settings,
    private readonly openRooms: OpenRooms,
  ) {}

  /** This is Socket.IO's middleware for a new socket. */
  readonly admit = (socket: LiveSocket, next: (error?: Error) => void): void => {
    try {
      Object.setPrototypeOf(socket.request, this.host.httpAdapter.getInstance<Express>().request);
      checkHandshake(requestOf(socket), socket.handshake.auth);
      this.count(socket);
      this.checkMessages(socket);
      next();
    } catch (thrown) {
      const { error } = toRefusal(thrown);
      next(Object.assign(new Error(error.message), { data: error }));
    }
  };

  private count(socket: LiveSocket): void {
    const { socketsByAddress: counts } = this;
    const address = addressKeyOf(socket);
    const count = counts.get(address) ?? 0;
    if (socket.nsp.sockets.size >= MAX_SOCKETS)
      throw tooMany('too_many_sockets', `This server holds ${MAX_SOCKETS} connections.`);
    if (this.settings.rateLimit && count >= MAX_SOCKETS_PER_ADDRESS)
      throw tooMany(
        'too_many_sockets',
        `One address can have ${MAX_SOCKETS_PER_ADDRESS} connections.`,
      );
    counts.set(address, count + 1);
    socket.conn.once('close', () => {
      const left = counts.get(address)! - 1;
      if (left === 0) counts.delete(address);
      else counts.set(address, left);
    });
    // One connection carries one socket, so that connecting again cannot renew its budget.
    socket.once('disconnect', () => socket.conn.close());
  }

  private checkMessages(socket: LiveSocket): void {
    const budget = new Budget(BUDGET.most, BUDGET.perSecond);
    socket.conn.on('data', ({ length }: string | Buffer) => {
      if (budget.spend(1 + length / 1000) < -MAX_DEBT) socket.conn.close();
    });
    socket.use((packet, next) => {
      const answer: unknown = packet.at(-1);
      // A message that asks for no answer cannot be refused, so it is not read.
      if (typeof answer !== 'function') return;
      try {
        const name = checkName(packet[0]);
        const body = checkBody(name, packet[1], sizeOf(packet[1]));
        const [sender, cost] = POLICIES[name];
        if (budget.spend(0) < cost)
          throw tooMany(
            'too_many_messages',
            'This connection has sent too many messages. Wait a moment.',
          );
        budget.spend(cost);
        this.checkSender(socket, sender);
        if (name === 'create') this.countRoom(socket);
        packet.splice(1, Infinity, body, answer);
        next();
      } catch (thrown) {
        (answer as (refused: object) => void)(toRefusal(thrown));
      }
    });
  }

  private checkSender(socket: LiveSocket, sender: Sender): void {
    const visit = this.openRooms.visitOf(socket);
    if (sender === 'host' && !visit?.isHost) throw refusal('not_host');
    if (sender !== 'seat' && sender !== 'player') return;
    const status = visit?.room.seatStatusOf(visit);
    const isAllowed = status === 'seated' || (status === 'left' && sender === 'player');
    if (!isAllowed) throw refusal('not_seated');
  }

  private countRoom(socket: LiveSocket): void {
    const budget = this.roomBudgets.memo(addressKeyOf(socket));
    if (this.settings.rateLimit && budget.spend(0) < 1)
      throw tooMany('too_many_rooms', `One address can make ${ROOMS_PER_HOUR} rooms in an hour.`);
    budget.spend(1);
  }
}

function checkHandshake(request: Request, { version }: Record<string, unknown>): void {
  if (!isSameOrigin(request))
    throw new ApiError(
      HttpStatus.FORBIDDEN,
      'other_origin',
      'A page of another origin cannot connect here. A proxy must pass on the Host header.',
    );
  if (version !== PROTOCOL_VERSION)
    throw new ApiError(
      HttpStatus.BAD_REQUEST,
      'other_version',
      `This server speaks version ${PROTOCOL_VERSION} of Live's messages. Reload the page.`,
    );
}

function addressKeyOf(socket: LiveSocket): string {
  return ipKeyGenerator(clientAddress(requestOf(socket)));
}

/** A body that is nested too deeply to be measured counts as too large. */
function sizeOf(body: unknown): number {
  try {
    return JSON.stringify([body]).length;
  } catch {
    return Infinity;
  }
}

function tooMany(code: string, message: string): ApiError {
  return new ApiError(HttpStatus.TOO_MANY_REQUESTS, code, message);
}
