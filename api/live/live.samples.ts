import { randomUUID } from 'node:crypto';
import { newClass } from '../../test/support/classes';
import type { ModuleSamples } from '../../test/support/samples';
import type { User } from '../auth/authenticator';
import { RoomsService } from './rooms/rooms.service';
import { RoundsService } from './rooms/rounds.service';
import { Seat } from './tables/seat.entity';

const userOf = ({ id, name }): User => ({
  roles: ['player'],
  sessions: {},
  account: { id, name, blocked: false },
});

export const samples: ModuleSamples = {
  async fillTables({ app: { nest }, app, player }) {
    const own = await newClass(app);
    await own.admit(player);
    const rooms = nest.get(RoomsService);
    const settings = {
      game: 'race',
      title: 'Unit 1',
      clue: 'copy',
      scoring: 'fair',
      minutes: 1,
      teams: 2,
    } as const;
    const words = [{ text: 'one' }, { text: 'two' }, { text: 'three' }];
    const code = await rooms.create(userOf(own.teacher), {
      key: randomUUID(),
      settings,
      words,
      classId: own.id,
    });
    const { id } = await rooms.findByCode(code);
    // The player is writing a test in the sample of Classes, so joining would be refused.
    const names = { name: 'Ali', generatedName: 'Calm Fox', page: '' };
    await app.db.manager.insert(Seat, {
      roomId: id,
      keyDigest: 'a',
      accountId: player.id,
      status: 'seated',
      ...names,
    });
    await nest.get(RoundsService).start(id, 1);
  },
};
