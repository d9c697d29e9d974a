import { Injectable, Logger, type OnApplicationShutdown } from '@nestjs/common';
import type { Redis } from 'ioredis';
import type { Server } from 'socket.io';
import type { Reaction, Standing } from '../../../engine/live';
import { PROTOCOL_VERSION } from '../../../formats/live/messages';
import { Settings } from '../../platform/settings/settings';

/** News only saves time. An instance that misses any learns the same from the database a little later. */
export type News = { readonly roomId: number } & (
  | { readonly type: 'changed' }
  | {
      readonly type: 'standings';
      readonly roundId: number;
      readonly standings: readonly (readonly [seatId: number, Standing])[];
    }
  | { readonly type: 'reaction'; readonly name: string; readonly reaction: Reaction }
);

const RETRY_MS = 1000;

/** Passes news between instances through Socket.IO's adapter. Without `BROKER_URL` it does nothing. */
@Injectable()
export class Broker implements OnApplicationShutdown {
  private readonly logger = new Logger(Broker.name);
  private readonly clients: Redis[] = [];
  private server?: Server;
  private isDown = false;

  constructor(private readonly settings: Settings) {}

  /** Call it before any socket connects. A broker that is down does not keep the server from starting. */
  async connect(server: Server, onNews: (news: News) => void): Promise<void> {
    const { brokerUrl, database } = this.settings;
    if (!brokerUrl) return;
    const [{ Redis }, { createAdapter }] = await Promise.all([
      import('ioredis'),
      import('@socket.io/redis-adapter'),
    ]);
    const retryStrategy = (): number => RETRY_MS;
    // News must not pile up while the broker is down, but a subscription must wait for it.
    const publisher = new Redis(brokerUrl, {
      retryStrategy,
      enableOfflineQueue: false,
      commandTimeout: RETRY_MS,
    });
    const subscriber = new Redis(brokerUrl, { retryStrategy, maxRetriesPerRequest: null });
    this.clients.push(publisher, subscriber);
    for (const client of this.clients) this.watch(client);
    // Room ids mean something only in one database, and two schools may share a broker.
    const key = `cybertyper.${PROTOCOL_VERSION}.${database.type === 'mysql' ? database.name : database.file}`;
    server.adapter(createAdapter(publisher, subscriber, { key }));
    server.on('news', onNews);
    this.server = server;
  }

  publish(news: News): void {
    this.server?.serverSideEmit('news', news);
  }

  onApplicationShutdown(): void {
    for (const client of this.clients) client.disconnect();
  }

  /** The adapter never catches a command's failure, which would end the process. */
  private watch(client: Redis): void {
    const send = client.sendCommand.bind(client);
    client.sendCommand = (command, stream): unknown => {
      command.promise.catch(() => undefined);
      return send(command, stream);
    };
    client.on('error', ({ message }: Error) => {
      if (!this.isDown)
        this.logger.warn(
          `The broker does not answer, so boards follow the database until it does: ${message}.`,
        );
      this.isDown = true;
    });
    client.on('ready', () => (this.isDown = false));
  }
}
