import { SAVED_GAMES } from '../../engine/progress/saved-games';
import { NOON } from '../support/progress';
import { PageDevice } from '../support/page-device';

const ID = 'a'.repeat(24);
const GAME = { version: 1, id: 'g1', log: '', seconds: 0, setup: 'x'.repeat(300) };

test.each([
  ['nothing', 0],
  ['its mark but not the game', 200],
])(
  'with room in storage for %s, a game is recorded once, and is not closed by a reload',
  async (_, room) => {
    const device = new PageDevice(ID);
    device.clock = NOON;
    await device.use(async (page) => {
      device.maxStoredCharacters = room;
      page.writeSlotText('crush.game', ID, JSON.stringify(GAME));
      for (let pass = 0; pass < 3; pass++) await page.recordGames(ID);
      expect(await page.withDatabase(page.countUnsynced, ID)).toBe(1);
    });
    device.reload();
    device.maxStoredCharacters = Infinity;
    await device.use(async (page) => {
      await page.recordGames(ID);
      const [saved] = await page.deriveFor(ID, SAVED_GAMES);
      expect([...saved.closedIds]).toEqual([]);
      await page.applyGames(ID);
      expect(JSON.parse(page.readSlotText('crush.game', ID))).toEqual(GAME);
    });
  },
);
