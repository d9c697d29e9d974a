import type { INestApplication } from '@nestjs/common';
import { Test } from '@nestjs/testing';
import request from 'supertest';
import { DataSource } from 'typeorm';
import { AppModule } from '../../api/app.module';

let app: INestApplication;

beforeAll(async () => {
  const module = await Test.createTestingModule({ imports: [AppModule] }).compile();
  app = await module.createNestApplication({ logger: false }).init();
});
afterAll(() => app.close());

test("a suite in Nest's usual form works, on a database of its own", async () => {
  expect(app.get(DataSource).options.database).toContain('cybertyper-test-');
  await request(app.getHttpServer()).get('/rankings').expect(200, []);
  const run = { playerName: 'ace', mode: 'classic', level: 1 };
  await request(app.getHttpServer()).post('/runs').send(run).expect(201);
});
