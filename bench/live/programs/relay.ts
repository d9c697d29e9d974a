import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'socket.io';
import { SOCKET_PATH } from '../../../formats/live/messages';
import { totalCpuMs } from '../../process-usage';

// This baseline only answers each message, and passes it on to its room's host.

const ANSWER = {
  count: 100,
  tick: 1000,
  lastTick: 1060,
  isSaved: false,
  position: { place: 10, of: 30 },
  now: Date.now(),
};
const http = createServer();
const server = new Server(http, { path: SOCKET_PATH, transports: ['websocket'] });
type Answer = (answer: object) => void;

server.on('connection', (socket) => {
  let room = '';
  socket.on('enter', ({ code, hostKey }: { code: string; hostKey?: string }, answer: Answer) => {
    room = code;
    if (hostKey) void socket.join(code);
    answer({});
  });
  socket.on('play', (message: object, answer: Answer) => {
    server.to(room).emit('play', message);
    answer(ANSWER);
  });
  socket.on('cpu', (answer: Answer) => answer({ ms: totalCpuMs() }));
});

http.listen(0, '127.0.0.1', () =>
  console.log(`ready at http://127.0.0.1:${(http.address() as AddressInfo).port}/`),
);
