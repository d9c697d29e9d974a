import type { NestExpressApplication } from '@nestjs/platform-express';
import { Test } from '@nestjs/testing';
import supertest from 'supertest';
import { DataSource } from 'typeorm';
import { AppModule } from '../../api/app.module';
import { Clock } from '../../api/platform/clock';
import { configureHttp } from '../../api/platform/http/configure-http';
import { readSettings } from '../../api/platform/settings/read-settings';
import { Settings } from '../../api/platform/settings/settings';
import { createDatabase, type TestDatabase } from './database';

/** Delays each request by up to this much, to bring out tests that do not wait for what they read. */
const LAG_MS = Number(process.env.TEST_LAG_MS ?? 0);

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

/** The whole server in this process, on a free port, with a clock that the test moves. */
export async function startApp(env: Record<string, string>, controllers = []) {
  const clock = new ManualClock();
  const warnings: string[] = [];
  const module = await Test.createTestingModule({ imports: [AppModule], controllers })
    .overrideProvider(Settings)
    .useValue(readSettings({ LOG_LEVEL: 'silent', ...env }))
    .overrideProvider(Clock)
    .useValue(clock)
    .compile();
  const nest = module.createNestApplication<NestExpressApplication>({
    bodyParser: false,
    forceCloseConnections: true,
    logger: { log() {}, error() {}, warn: (message) => warnings.push(message) },
  });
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
    close: () => nest.close(),
  };
}

/** One server on one new database for a whole test file. */
export function useApp(env: Record<string, string> = {}, controllers = []) {
  const app = {} as TestApp;
  let database: TestDatabase;
  beforeAll(async () => {
    database = await createDatabase();
    Object.assign(app, await startApp({ ...database.env, ...env }, controllers));
  });
  afterAll(async () => {
    await app.close?.();
    await database?.drop();
  });
  return app;
}
