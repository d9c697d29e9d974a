import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { Account } from '../../api/accounts/account.entity';
import { SyncedEvent } from '../../api/sync/synced-event.entity';
import { SyncedList } from '../../api/sync/synced-list.entity';
import { ACTIVITY } from '../../engine/progress/activity';
import { compareEvents, timeOf } from '../../engine/progress/event';
import { isRemoved, LIST_REMOVALS, LIST_REMOVED } from '../../engine/progress/list-removals';
import { PREFERENCES, SETTINGS_CHANGED } from '../../engine/progress/preferences';
import { applyEvents } from '../../engine/progress/repeats';
import { GAME_SAVED } from '../../engine/progress/saved-games';
import { WORD_MEMORY } from '../../engine/memory/word-memory';
import { TYPING_RECORD } from '../../engine/typing';
import { MAX_ACCOUNT_MEGABYTES, MEGABYTE } from '../../formats/sync';
import { countUnsynced, exchange, type Remote } from '../../web/account/sync/exchange';
import { append, catchUp } from '../../web/client/event-store';
import { applyRemovals, getList, putList } from '../../web/client/list-store';
import { type Database, openStores } from '../../web/client/stores';
import { enrol, type TestPlayer } from '../support/accounts';
import { useApp } from '../support/app';
import { PageDevice } from '../support/page-device';
import { DAY, NOON, OWN_LIST, runEvent } from '../support/progress';

// These tests run the page's own sync and storage code against the real server. Only IndexedDB is a
// fake.

const app = useApp({ RATE_LIMIT: 'off' });
const PROJECTIONS = [WORD_MEMORY, ACTIVITY, TYPING_RECORD, PREFERENCES, LIST_REMOVALS];

/** There are few words, times and ids, so that the devices often conflict and their times tie. */
const word = fc.constantFrom('cat', 'dog');
const at = fc.nat(4).map((days) => NOON + days * DAY);
const id = fc.constantFrom('a', 'b');
const draft = fc.oneof(
  word.map((text) => runEvent({ words: { missed: [{ word: text, points: 9 }] } })),
  word.map((text) => runEvent({ words: { right: [text] } })),
  word.map((text) => ({ type: 'forget', v: 1, words: { forgotten: [text] } })),
  fc
    .dictionary(id, fc.nat(9), { noNullPrototype: true })
    .map((chosen) => ({ ...SETTINGS_CHANGED, chosen })),
  fc.constant({ type: 'of.later.release', v: 3 }),
);

/**
 * The connection breaks at request number `breaksAt`. With `late` it breaks after the server has
 * acted on that request. With `repeats` every request is sent twice.
 */
const connection = fc.record({ breaksAt: fc.nat(12), late: fc.boolean(), repeats: fc.boolean() });
const device = fc.nat(1);
const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ device, draft, at }) },
  { weight: 2, arbitrary: fc.record({ device, save: fc.record({ id, changedAt: fc.nat(3) }) }) },
  { weight: 2, arbitrary: fc.record({ device, remove: id, at }) },
  // Several syncs at once stand for several tabs, or for both devices.
  {
    weight: 5,
    arbitrary: fc.record({
      syncs: fc.array(fc.tuple(device, connection), { minLength: 1, maxLength: 3 }),
    }),
  },
  fc.constantFrom({ server: 'backup' }, { server: 'restore' }),
);

const BROKEN = new Error('The line broke');

function remoteOf(
  { api, own }: TestPlayer,
  { breaksAt = -1, late = false, repeats = false } = {},
): Remote {
  let count = 0;
  const ask = async (method: string, path: string, body?: object) => {
    const breaks = count++ === breaksAt;
    if (breaks && !late) throw BROKEN;
    if (repeats) await api[method](own + path).send(body);
    const answer = await api[method](own + path).send(body);
    if (breaks) throw BROKEN;
    if (answer.status !== 404) expect(answer.status).toBeLessThan(300);
    return answer.ok ? answer.body : undefined;
  };
  return {
    addEvents: (events) => ask('post', '/events', { events }).then(Boolean),
    readEvents: (cursor) => ask('get', `/events${cursor ? `?cursor=${cursor}` : ''}`),
    listVersions: () => ask('get', '/lists'),
    readList: (listId) => ask('get', `/lists/${listId}`),
    saveList: (list) => ask('put', `/lists/${list.id}`, list).then(Boolean),
    deleteList: (listId) => ask('delete', `/lists/${listId}`),
  };
}

/** Gives a function that restores the account's data to what it is now. */
async function backUp(accountId: string) {
  const { manager } = app.db;
  const tables = [SyncedEvent, SyncedList];
  const rows = await Promise.all(
    tables.map((table) => manager.findBy<object>(table, { accountId })),
  );
  const account = await manager.findOneBy(Account, { id: accountId });
  return async () => {
    await manager.save(account);
    for (const [index, table] of tables.entries()) {
      await manager.delete(table, { accountId });
      await manager.insert(table, rows[index]);
    }
  };
}

/**
 * Copies a value through JSON, because objects from IndexedDB belong to another JavaScript realm.
 */
function toPlainJson(value: unknown) {
  const open = (_key: string, part) => (part?.[Symbol.toStringTag] === 'Map' ? [...part] : part);
  return JSON.parse(JSON.stringify(value, open));
}

async function stateOf(database: Database) {
  return toPlainJson({
    events: await database.getAllFromIndex('events', 'order'),
    derived: await catchUp(database, ...PROJECTIONS),
    lists: [await getList(database, 'a'), await getList(database, 'b')],
  });
}

/** Computes the final state from all events and saved lists, whatever their device or order. */
function expectedState(unordered, saved) {
  const events = unordered.toSorted(compareEvents);
  const latest = saved.toSorted((a, b) => b.changedAt - a.changedAt);
  const kept = latest.filter((list) => !isRemoved(applyEvents(LIST_REMOVALS, events), list));
  return toPlainJson({
    events,
    derived: PROJECTIONS.map((projection) => applyEvents<unknown>(projection, events)),
    lists: ['a', 'b'].map((listId) => kept.find((list) => list.id === listId)),
  });
}

async function checkSteps(steps) {
  const player = await enrol(app);
  const devices = await Promise.all([0, 1, 2].map((n) => openStores(`${player.id}.${n}`, true)));
  const sync = (n: number, connectionFault?: object) =>
    exchange(devices[n], remoteOf(player, connectionFault), () => {});
  const events = [];
  const saved = [];
  const record = (n: number, fields: object) => {
    events.push({ ...fields, device: `device${n}`, seq: events.length });
    return append(devices[n], events.slice(-1));
  };
  let restore = await backUp(player.id);

  for (const { device: n, draft: fields, at: time, save, remove, syncs = [], server } of steps) {
    if (fields) await record(n, { ...fields, at: time });
    if (save) {
      saved.push({ ...OWN_LIST, ...save, name: `Copy ${save.changedAt}` });
      await putList(devices[n], saved.at(-1));
    }
    const listToRemove = remove && (await getList(devices[n], remove));
    if (listToRemove) {
      await record(n, { ...LIST_REMOVED, id: remove, changedAt: listToRemove.changedAt, at: time });
      await applyRemovals(devices[n]);
    }
    if (server === 'backup') restore = await backUp(player.id);
    if (server === 'restore') await restore();
    await Promise.all(
      syncs.map(([who, connectionFault]) =>
        sync(who, connectionFault).catch((error) => expect(error).toBe(BROKEN)),
      ),
    );
    // The player opens Progress. That stores checkpoints, which later events must invalidate.
    if (n !== undefined) await catchUp(devices[n], ...PROJECTIONS);
  }

  // The third device is new, and knows only what the server tells it.
  for (const n of [0, 1, 0, 2]) await sync(n);
  for (const database of devices) {
    expect(await stateOf(database)).toEqual(expectedState(events, saved));
    expect(await countUnsynced(database)).toBe(0);
    database.close();
  }
}

test("any interleaving of two devices' events, with repeats, broken connections and restores, ends in the same state", async () => {
  await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), checkSteps), {
    numRuns: 40,
  });
});

test('progress that did not fit is sent in the same exchange that deletes a list', async () => {
  const player = await enrol(app);
  const database = await openStores(player.id, true);
  const addEvents = async (events) =>
    (await player.api.post(`${player.own}/events`).send({ events })).ok;
  const sync = () => exchange(database, { ...remoteOf(player), addEvents }, () => {});
  await putList(database, { ...OWN_LIST, words: Array(99).fill(OWN_LIST.words[0]) });
  await sync();
  const storedBytes = MAX_ACCOUNT_MEGABYTES * MEGABYTE;
  await app.db.manager.update(Account, player.id, { storedBytes });

  const { id: listId, changedAt } = OWN_LIST;
  const removal = { ...LIST_REMOVED, id: listId, changedAt, at: NOON, device: 'a', seq: 0 };
  await append(database, [removal]);
  await sync();
  expect(await countUnsynced(database)).toBe(0);
  database.close();
});

test('a list that is edited on two devices at once keeps both edits, and later edits make no copy', async () => {
  const player = await enrol(app);
  const devices = await Promise.all(
    ['home', 'school'].map((name) => openStores(player.id + name, true)),
  );
  const [home, school] = devices;
  const syncBoth = async () => {
    for (const database of [home, school, home])
      await exchange(database, remoteOf(player), () => {});
  };
  const edit = async (database: Database, word: string, later: number) => {
    const old = await getList(database, OWN_LIST.id);
    await putList(
      database,
      { ...old, changedAt: old.changedAt + later, words: [{ word, level: 1, points: 9 }] },
      old.changedAt,
    );
  };
  const listsOn = async (database: Database) => {
    const lists = await Promise.all(
      (await database.getAll('lists')).map((list) => getList(database, list.id)),
    );
    return lists.map(({ name, words }) => `${name}: ${words[0].word}`).sort();
  };
  await putList(home, OWN_LIST);
  await syncBoth();
  await edit(home, 'sun', 1);
  await edit(school, 'moon', 50);
  await syncBoth();
  await edit(school, 'star', 1);
  await edit(school, 'sky', 1);
  await syncBoth();
  await edit(home, 'rain', 1);
  await syncBoth();

  for (const database of devices) {
    expect(await listsOn(database)).toEqual([
      `${OWN_LIST.name} (2): moon`,
      `${OWN_LIST.name}: rain`,
    ]);
    database.close();
  }
});

test("a tab whose answer comes late does not move the other tab's cursor back", async () => {
  const player = await enrol(app);
  const database = await openStores(player.id, true);
  const remote = remoteOf(player);
  await remote.addEvents([runEvent()]);
  const answers = [await remote.readEvents(undefined)];
  const readEvents = async (cursor) => {
    if (answers.length === 0) return remote.readEvents(cursor);
    await remote.addEvents([runEvent()]);
    await exchange(database, remote, () => {});
    return answers.pop();
  };
  await exchange(database, { ...remote, readEvents }, () => {});
  const { cursor } = await remote.readEvents(undefined);
  expect(await database.get('cursor', 'events')).toBe(cursor);
  database.close();
});

describe('two devices with wrong clocks, lost answers and failed writes', () => {
  const SAVE_KEY = 'crush.game';
  const HOUR = DAY / 24;
  const action = fc.oneof(
    { weight: 6, arbitrary: fc.record({ draft }) },
    { weight: 4, arbitrary: fc.record({ connection }) },
    { weight: 3, arbitrary: fc.record({ game: fc.constantFrom('move', 'move', 'finish') }) },
    {
      weight: 2,
      arbitrary: fc.record({ clock: fc.constantFrom(-3650 * DAY, -HOUR, 0, HOUR, 3650 * DAY) }),
    },
    { weight: 2, arbitrary: fc.record({ refusesWrites: fc.boolean() }) },
    {
      weight: 2,
      arbitrary: fc.record({ interruption: fc.constantFrom('closeConnections', 'reload') }),
    },
  );

  /** Runs the steps of a sync in the same order as the page's own scheduler. */
  const sync = (computer: PageDevice, player: TestPlayer, connectionFault?: object) =>
    computer.use(async (page) => {
      await page.storePendingEvents(player.id);
      await page.recordGames(player.id);
      const database = await page.withDatabase(async (opened) => {
        await opened.count('events');
        return opened;
      });
      await page
        .exchange(database, remoteOf(player, connectionFault), () => {})
        .catch((error) => {
          if (!computer.refusesWrites) expect(error).toBe(BROKEN);
        });
      await page.applyGames(player.id);
    });

  async function checkFaultySteps(steps) {
    const player = await enrol(app);
    const computers = [0, 1, 2].map(() => new PageDevice(player.id));
    for (const computer of computers) computer.clock = NOON;
    const answers = [];
    /** This maps each game's id to its longest log. */
    const unfinished = new Map<string, string>();
    const finished = new Set<string>();

    for (const [index, [which, step]] of steps.entries()) {
      const computer = computers[which];
      if (step.clock !== undefined) computer.clock = NOON + step.clock;
      if (step.refusesWrites !== undefined) computer.refusesWrites = step.refusesWrites;
      if (step.interruption) computer[step.interruption]();
      if (step.connection) await sync(computer, player, step.connection);
      if (step.draft) {
        await computer.use(async (page) => {
          const seen = (await page.allEvents()).flatMap((event) => event.answer ?? []);
          const fields = Object.entries(step.draft).filter(([name]) => name !== 'at');
          await page.record({ ...Object.fromEntries(fields), answer: index });
          answers.push({ answer: index, seen, clock: computer.clock });
        });
      }
      if (step.game) {
        await computer.use((page) => {
          const kept = page.readSlotText(SAVE_KEY, player.id);
          const game = kept ? JSON.parse(kept) : { id: `game${index}`, log: '' };
          const log = game.log + which;
          if (log.length > (unfinished.get(game.id)?.length ?? 0)) unfinished.set(game.id, log);
          if (step.game === 'finish') finished.add(game.id);
          const text = step.game === 'move' ? JSON.stringify({ ...game, log }) : undefined;
          page.writeSlotText(SAVE_KEY, player.id, text);
        });
      }
    }

    for (const computer of computers) computer.refusesWrites = false;
    // The third device is new, and knows only what the server tells it.
    for (const which of [0, 1, 0, 2]) await sync(computers[which], player);
    const finalStates = [];
    for (const computer of computers) {
      finalStates.push(
        await computer.use(async (page) =>
          toPlainJson({
            events: await page.allEvents(),
            derived: await page.derive(...PROJECTIONS),
          }),
        ),
      );
    }
    expect(finalStates[1]).toEqual(finalStates[0]);
    expect(finalStates[2]).toEqual(finalStates[0]);

    const events = finalStates[0].events.filter((event) => event.answer !== undefined);
    const order = events.map(({ answer }) => answer);
    expect(order.toSorted((a, b) => a - b)).toEqual(answers.map(({ answer }) => answer));
    for (const { answer, seen, clock } of answers) {
      expect(order.slice(0, order.indexOf(answer))).toEqual(expect.arrayContaining(seen));
      expect(timeOf(events[order.indexOf(answer)])).toBe(clock);
    }

    // The new computer offers each unfinished game in turn, with its longest log from any device.
    const resumed = await computers[2].use(async (page) => {
      const lengths = {};
      for (let text; (text = page.readSlotText(SAVE_KEY, player.id));) {
        lengths[JSON.parse(text).id] = JSON.parse(text).log.length;
        page.writeSlotText(SAVE_KEY, player.id, undefined);
        await page.recordGames(player.id);
        await page.applyGames(player.id);
      }
      return lengths;
    });
    const expected = [...unfinished].filter(([gameId]) => !finished.has(gameId));
    expect(resumed).toEqual(Object.fromEntries(expected.map(([key, log]) => [key, log.length])));
  }

  test('end with the same progress and games, in the order that each saw, and lose nothing', async () => {
    const steps = fc.array(fc.tuple(device, action), { maxLength: 30, size: 'max' });
    await fc.assert(fc.asyncProperty(steps, checkFaultySteps), { numRuns: 30 });
  });

  describe('after the import of a progress file', () => {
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
        for (const which of [0, 1, 0]) await sync(computers[which], player);
      };
      const importFile = () =>
        computers[0].use(async (page) =>
          page.applyImport(
            await page.planImport(file, { projections: [TYPING_RECORD], guards: [] }),
          ),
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
});
