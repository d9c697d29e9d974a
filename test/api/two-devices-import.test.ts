import 'fake-indexeddb/auto';
import { Account } from '../../api/accounts/account.entity';
import { GAME_SAVED } from '../../engine/progress/saved-games';
import { TYPING_RECORD } from '../../engine/typing';
import { enrol } from '../support/accounts';
import { useApp } from '../support/app';
import { PageDevice } from '../support/page-device';
import { OWN_LIST, runEvent } from '../support/progress';
import { SAVE_KEY, syncPage } from '../support/two-devices';

const app = useApp({ RATE_LIMIT: 'off' });

describe('two devices, after the import of a progress file', () => {
  const file = {
    events: [
      runEvent({ seconds: 60 }),
      { ...runEvent(), ...GAME_SAVED, seconds: 0, slot: SAVE_KEY, game: { id: 'g', log: 'ab' } },
    ],
    lists: [OWN_LIST],
  };
  const NOTHING = { runs: 0, lists: 0, hasGame: false, playedSeconds: 0 };
  const THE_FILE = { runs: 1, lists: 1, hasGame: true, playedSeconds: 60 };

  async function setUp() {
    const player = await enrol(app);
    const computers = [0, 1].map(() => new PageDevice(player.id));
    const syncBoth = async () => {
      for (const which of [0, 1, 0]) await syncPage(computers[which], player);
    };
    const importFile = () =>
      computers[0].use(async (page) =>
        page.applyImport(await page.planImport(file, { projections: [TYPING_RECORD], guards: [] })),
      );
    const expectOnBoth = async (expected) => {
      await syncBoth();
      const { playedSeconds } = await app.db.manager.findOneBy(Account, { id: player.id });
      for (const computer of computers) {
        const found = await computer.use(async (page) => ({
          runs: (await page.derive(TYPING_RECORD))[0].runs,
          lists: (await page.allLists()).length,
          hasGame: page.readSlotText(SAVE_KEY, player.id) !== undefined,
        }));
        expect({ ...found, playedSeconds }).toMatchObject(expected);
      }
    };
    return { computers, importFile, expectOnBoth };
  }

  test.each([true, false])(
    'both lose all of it to an undo, and can import it again (synced first: %s)',
    async (isSynced) => {
      const { computers, importFile, expectOnBoth } = await setUp();
      const applied = await importFile();
      if (isSynced) await expectOnBoth(THE_FILE);
      await computers[0].use((page) => page.undoImport(applied));
      await expectOnBoth(NOTHING);
      await importFile();
      await expectOnBoth(THE_FILE);
    },
  );

  test.each([0, 1])(
    'keep a list that device %i has edited since, through an undo',
    async (which) => {
      const { computers, importFile, expectOnBoth } = await setUp();
      const applied = await importFile();
      await expectOnBoth(THE_FILE);
      await computers[which].use(async (page) => {
        const [list] = await page.allLists();
        await page.saveList(
          { ...list, name: 'Edited', changedAt: list.changedAt + 1 },
          list.changedAt,
        );
      });
      await computers[0].use((page) => page.undoImport(applied));
      await expectOnBoth({ runs: 0, lists: 1 });
    },
  );

  test('count once what the other device made itself, and keep that after the undo', async () => {
    const { computers, importFile, expectOnBoth } = await setUp();
    await computers[1].use(async (page) => {
      await page.addEvents(file.events);
      await page.saveList(OWN_LIST);
    });
    const applied = await importFile();
    await expectOnBoth({ runs: 1 });
    await computers[0].use((page) => page.undoImport(applied));
    await expectOnBoth(THE_FILE);
  });
});
