import os from 'node:os';
import { networkOrigins } from '../../api/platform/process/network-addresses';
import { tempFolder } from '../support/files';
import { startServer } from '../support/process';

test('a server on every address offers those of the school network first, and one on loopback offers none', () => {
  const interfaces = {
    lo: ['127.0.0.1', true],
    docker: ['172.17.0.1', false],
    lan: ['192.168.1.5', false],
  };
  jest
    .spyOn(os, 'networkInterfaces')
    .mockReturnValueOnce(
      Object.fromEntries(
        Object.entries(interfaces).map(([name, [address, internal]]) => [
          name,
          [{ address, internal, family: 'IPv4' }],
        ]),
      ) as never,
    );
  expect(networkOrigins('0.0.0.0', 3000)).toEqual([
    'http://192.168.1.5:3000',
    'http://172.17.0.1:3000',
  ]);
  expect(networkOrigins('127.0.0.1', 3000)).toEqual([]);
});

test('--classroom prints an address with a QR code, and refuses unverified scores', async () => {
  const server = await startServer({ DATA_DIR: tempFolder() }, { args: ['serve', '--classroom'] });
  const [origin] = networkOrigins('0.0.0.0', Number(server.port));
  const printed = await server.printed('API docs');
  expect(printed).toContain(origin ? `Pupils open ${origin}/class\n` : 'on no network');
  expect(printed.includes('█')).toBe(origin !== undefined);
  await server.api.post('/rankings').send({ playerName: 'ace', score: 1, maxCombo: 1 }).expect(403);
  const shortcut = await fetch(new URL('/class', server.url), { redirect: 'manual' });
  expect(shortcut.headers.get('Location')).toBe('/module_c/classes');
});
