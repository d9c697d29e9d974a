import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { compareEvents } from '../../engine/progress/event';
import { copiesForImport } from '../../engine/progress/imports';
import { append, appendOwn, catchUp, readAll } from '../../web/client/event-store';
import { forecastImport, storeImport } from '../../web/client/import-store';
import { openStores } from '../../web/client/stores';

const eventsAt = (times: number[], device: string) =>
  times.toSorted((a, b) => a - b).map((at, seq) => ({ type: 'note', v: 1, at, device, seq }));
const COUNT = {
  name: 'count',
  version: 1,
  empty: () => ({ count: 0 }),
  apply: (state) => void (state.count += 1),
  isDamaged: () => false,
};
let serial = 0;
const importCopies = async (database, copies) =>
  storeImport(database, await forecastImport(database, copies, [COUNT]));

// A timer decides how long a pack is read from memory, and not from the database.
jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick', 'queueMicrotask'] });

test('single events and packs are read as one sorted log, and each is counted once', async () => {
  const times = fc.array(fc.nat(5), { maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(times, fc.boolean()), { maxLength: 5 }), async (batches) => {
      const database = await openStores(`packs.${++serial}`, false);
      const all = [];
      for (const [index, [batch, isImport]] of batches.entries()) {
        const made = eventsAt(batch, `device${index}`);
        const events = isImport ? copiesForImport(made, `import${index}`) : made;
        all.push(...events);
        if (isImport) await importCopies(database, events);
        else await append(database, events);
        expect(await catchUp(database, COUNT)).toEqual([{ count: all.length }]);
      }
      jest.runAllTimers();
      expect(await readAll(database)).toEqual(all.sort(compareEvents));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('an import of several packs stays in order, and what is recorded next sorts after it', async () => {
  const database = await openStores('long', false);
  const times = Array.from({ length: 4500 }, (_, index) => index >> 2);
  const copies = copiesForImport(eventsAt(times, 'far'), 'import');
  const singles = eventsAt([499, 500, 1000], 'here');
  await importCopies(database, copies);
  await append(database, singles);
  await appendOwn(database, [{ type: 'note', v: 1, at: 3, clockAt: 3, device: 'slow', seq: 1 }]);
  const fromMemory = await readAll(database);
  jest.runAllTimers();
  const read = await readAll(database);
  expect(read).toEqual(fromMemory);
  expect(read.pop()).toMatchObject({ device: 'slow' });
  expect(read).toEqual([...copies, ...singles].sort(compareEvents));
});

describe.each([
  ['guest', false],
  ['account', true],
])("an import into the %s's database", (who, syncs) => {
  const copies = copiesForImport(eventsAt([...Array(2500).keys()], 'far'), 'import');

  test('derives the figures once, and reports how far it is', async () => {
    const database = await openStores(`once.${who}`, syncs);
    await append(database, eventsAt([7, 9000], 'here'));
    const counting = { ...COUNT, apply: jest.fn(COUNT.apply) };
    const shares = [];
    const forecast = await forecastImport(database, copies, [counting]);
    await storeImport(database, forecast, { onProgress: (share) => shares.push(share) });
    expect(await catchUp(database, counting)).toEqual([{ count: 2502 }]);
    expect(counting.apply).toHaveBeenCalledTimes(2502);
    expect(shares).toEqual([0.8, 1]);
  });

  test('leaves nothing if it is cancelled half way', async () => {
    const database = await openStores(`cancelled.${who}`, syncs);
    const cancel = new AbortController();
    const watch = { onProgress: () => cancel.abort(), signal: cancel.signal };
    const forecast = await forecastImport(database, copies, [COUNT]);
    expect(await storeImport(database, forecast, watch)).toBe('cancelled');
    expect(await readAll(database)).toEqual([]);
  });

  test('counts an event that another tab stored after the preview', async () => {
    const database = await openStores(`late.${who}`, syncs);
    const forecast = await forecastImport(database, copies.slice(0, 10), [COUNT]);
    await append(database, eventsAt([3], 'other tab'));
    await storeImport(database, forecast);
    expect(await catchUp(database, COUNT)).toEqual([{ count: 11 }]);
  });
});
