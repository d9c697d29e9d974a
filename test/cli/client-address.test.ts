import { once } from 'node:events';
import express from 'express';
import supertest from 'supertest';
import { clientAddress } from '../../api/platform/http/client-address';
import { rateLimits } from '../../api/platform/http/rate-limit';

test.each([
  ['192.0.2.7', '192.0.2.7'],
  ['192.0.2.7:54321', '192.0.2.7'],
  ['::ffff:192.0.2.7', '192.0.2.7'],
  ['::FFFF:c000:207', '192.0.2.7'],
  ['::ffff:192.0.2.7:54321', '192.0.2.7'],
  ['[::ffff:192.0.2.7]:54321', '192.0.2.7'],
  ['2001:DB8:0:0::1', '2001:db8::1'],
  ['[2001:db8::1]', '2001:db8::1'],
  ['[2001:db8::1]:443', '2001:db8::1'],
  ['2001:db8::1:54321', '2001:db8::1'],
  ['fe80::1%eth0', 'fe80::1'],
  ['unknown', ''],
  [undefined, ''],
])('the client that is given as %s has the address "%s"', (ip, address) => {
  expect(clientAddress({ ip })).toBe(address);
});

test('connections from one address share a limit, which a busy server does not use up', async () => {
  const server = express()
    .set('trust proxy', 1)
    .set('env', 'test')
    .use(rateLimits())
    .use((request, response) => void response.sendStatus(Number(request.query.status)))
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  const register = (from: string, status: number) =>
    supertest(server).post(`/accounts?status=${status}`).set('X-Forwarded-For', from);
  try {
    await register('192.0.2.7:1', 503).expect(503);
    for (let port = 1; port <= 300; port++) await register(`192.0.2.7:${port}`, 201).expect(201);
    await register('192.0.2.7:301', 201).expect(429);
    await register('192.0.2.8:301', 201).expect(201);
  } finally {
    server.close();
  }
});
