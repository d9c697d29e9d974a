import { setTimeout as sleep } from 'node:timers/promises';
import { COUNTDOWN_MS } from '../../engine/live';
import { findValkey, startPrivateValkey } from '../../scripts/lib/private-valkey';
import { useDatabase } from '../support/database';
import { eventually } from '../support/eventually';
import { connect, hostRoom } from '../support/live';
import { startServer } from '../support/process';

const valkeyProgram = findValkey();
const testWithValkey = valkeyProgram ? test : test.skip;
const database = useDatabase();

testWithValkey(
  'two instances share a room, and its scores outlast the death of the broker and of an instance',
  async () => {
    let valkey = await startPrivateValkey(valkeyProgram);
    try {
      const start = async () => {
        const server = await startServer({ ...database.env, BROKER_URL: valkey.url });
        return { ...server, origin: new URL(server.url).origin };
      };
      const first = await start();
      const second = await start();
      const room = await hostRoom(first, { scoring: 'even', minutes: 10 });
      const ali = await room.seat('Ali', { wpm: 90 });
      const vali = await room.seat('Vali', { wpm: 70, server: second });
      const playOn = async () => {
        await sleep(2000);
        await room.play(2);
      };
      const expectBoard = () => room.expectScores({ Ali: ali.score, Vali: vali.score });
      // A reaction is never stored, so it can only have come through the broker.
      const expectReaction = (reaction) =>
        eventually(async () => {
          await vali.client.ask('react', { reaction });
          await sleep(200);
          expect(room.heard.reaction).toEqual({ name: 'Vali', reaction });
        });
      await expectReaction('ready');
      await room.start();
      await sleep(COUNTDOWN_MS);
      await playOn();
      await expectBoard();

      await valkey.kill();
      await playOn();
      await expectBoard();
      valkey = await startPrivateValkey(valkeyProgram, valkey.port);
      await expectReaction('wow');

      await playOn();
      await second.stop('SIGKILL');
      const before = vali.score;
      await playOn();
      await vali.enter(await connect(first));
      await room.finish();
      expect(vali.score).toBeGreaterThan(before);
      await expectBoard();
      await valkey.kill();
      expect((await first.stop()).code).toBe(0);
    } finally {
      await valkey.kill();
    }
  },
);
