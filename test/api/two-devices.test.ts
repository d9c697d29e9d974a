import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { Account } from '../../api/accounts/account.entity';
import { SyncedEvent } from '../../api/sync/synced-event.entity';
import { SyncedList } from '../../api/sync/synced-list.entity';
import { compareEvents } from '../../engine/progress/event';
import { isRemoved, LIST_REMOVALS, LIST_REMOVED } from '../../engine/progress/list-removals';
import { applyEvents } from '../../engine/progress/repeats';
import { MAX_ACCOUNT_MEGABYTES, MEGABYTE } from '../../formats/sync';
import { countUnsynced, exchange } from '../../web/account/sync/exchange';
import { append, catchUp } from '../../web/client/event-store';
import { applyRemovals, getList, putList } from '../../web/client/list-store';
import { type Database, openStores } from '../../web/client/stores';
import { enrol } from '../support/accounts';
import { useApp } from '../support/app';
import { NOON, OWN_LIST, runEvent } from '../support/progress';
import {
  at,
  BROKEN,
  connection,
  device,
  draft,
  id,
  PROJECTIONS,
  remoteOf,
  toPlainJson,
} from '../support/two-devices';

const app = useApp({ RATE_LIMIT: 'off' });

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
