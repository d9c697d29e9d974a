import type { Provider, Type } from '@nestjs/common';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { Test, type TestingModuleBuilder } from '@nestjs/testing';
import supertest from 'supertest';
import { DataSource } from 'typeorm';
import { AppModule } from '../../api/app.module';
import { Clock } from '../../api/platform/clock';
import { Events } from '../../api/platform/events';
import { configureHttp } from '../../api/platform/http/configure-http';
import { HttpAdapter } from '../../api/platform/http/http-adapter';
import { Log } from '../../api/platform/log';
import { readSettings } from '../../api/platform/settings/read-settings';
import { Settings } from '../../api/platform/settings/settings';
import { createDatabase, type TestDatabase } from './database';
import { currentReport } from './failures/report';

/** Each request is delayed by up to this long, to expose tests that read without waiting. */
const LAG_MS = Number(process.env.TEST_LAG_MS ?? 0);

const LISTENER_LIMIT_MS = 30_000;

export class ManualClock implements Clock {
  private time = new Date('2026-03-04T12:00:00.000Z');

  now() {
    return this.time;
  }

  set(time: string | number) {
    this.time = new Date(time);
  }

  advance(ms: number) {
    this.set(this.time.getTime() + ms);
  }
}

export type TestApp = Awaited<ReturnType<typeof startApp>>;

function reportError(...parts: unknown[]) {
  // Nest's logger adds the name of the class that wrote the line.
  const messages = parts.filter((part, index) => index === 0 || !/^\w+$/.test(String(part)));
  currentReport().addServerError(messages.map((part) => (part as Error)?.stack ?? part).join('\n'));
}

async function waitForListeners(events: Events, limitMs: number) {
  const [name] = await events.waitForListeners(limitMs);
  if (name) throw new Error(`A listener for ${name} has not finished after ${limitMs} ms.`);
}

export interface AppOptions {
  /** These controllers and providers are added to the application. */
  controllers?: Type[];
  providers?: Provider[];
  /**
   * This replaces providers, as in `(builder) => builder.overrideProvider(Mailer).useValue(fake)`.
   */
  override?: (builder: TestingModuleBuilder) => unknown;
}

/** Starts the whole server in this process, on a free port, with a clock that the test moves. */
export async function startApp(env: Record<string, string>, options: AppOptions = {}) {
  const { controllers, providers, override } = options;
  const clock = new ManualClock();
  const warnings: string[] = [];
  const builder = Test.createTestingModule({ imports: [AppModule], controllers, providers })
    .overrideProvider(Settings)
    .useValue(readSettings({ LOG_LEVEL: 'silent', ...env }))
    .overrideProvider(Clock)
    .useValue(clock);
  override?.(builder);
  const nest = (await builder.compile()).createNestApplication<NestExpressApplication>(
    new HttpAdapter(),
    {
      bodyParser: false,
      forceCloseConnections: true,
      logger: { log() {}, error: reportError, warn: (message) => warnings.push(message) },
    },
  );
  // This is where the access log writes the cause of each 5xx answer.
  nest.get(Log).lines.error = ({ err }) => reportError(err);
  if (LAG_MS > 0) nest.use((_request, _response, next) => setTimeout(next, Math.random() * LAG_MS));
  await configureHttp(nest).listen(0, '127.0.0.1');
  const origin = await nest.getUrl();
  return {
    env,
    nest,
    clock,
    warnings,
    origin,
    url: `${origin}/module_c/`,
    api: supertest(`${origin}/module_c/api`),
    db: nest.get(DataSource),
    waitForListeners: (limitMs = LISTENER_LIMIT_MS) => waitForListeners(nest.get(Events), limitMs),
    close: () => nest.close(),
  };
}

/** Gives a test file one server on a new database, which all of its tests share. */
export function useApp(env: Record<string, string> = {}, options: AppOptions = {}) {
  const app = {} as TestApp;
  let database: TestDatabase;
  beforeAll(async () => {
    database = await createDatabase();
    Object.assign(app, await startApp({ ...database.env, ...env }, options));
  });
  afterAll(async () => {
    await app.close?.();
    await database?.drop();
  });
  return app;
}
