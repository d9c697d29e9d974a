import fc from 'fast-check';
import { ACTIVITY } from '../../engine/progress/activity';
import { LIST_REMOVALS } from '../../engine/progress/list-removals';
import { PREFERENCES, SETTINGS_CHANGED } from '../../engine/progress/preferences';
import { WORD_MEMORY } from '../../engine/memory/word-memory';
import { TYPING_RECORD } from '../../engine/typing';
import type { Remote } from '../../web/account/sync/exchange';
import type { TestPlayer } from './accounts';
import type { PageDevice } from './page-device';
import { DAY, NOON, runEvent } from './progress';

// The suites that use these helpers run the page's own sync and storage code against the real server.
// Only IndexedDB is a fake.

export const SAVE_KEY = 'crush.game';
export const PROJECTIONS = [WORD_MEMORY, ACTIVITY, TYPING_RECORD, PREFERENCES, LIST_REMOVALS];

/** There are few words, times and ids, so that the devices often conflict and their times tie. */
const word = fc.constantFrom('cat', 'dog');
export const at = fc.nat(4).map((days) => NOON + days * DAY);
export const id = fc.constantFrom('a', 'b');
export const draft = fc.oneof(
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
export const connection = fc.record({
  breaksAt: fc.nat(12),
  late: fc.boolean(),
  repeats: fc.boolean(),
});
export const device = fc.nat(1);

export const BROKEN = new Error('The line broke');

export function remoteOf(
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

/**
 * Copies a value through JSON, because objects from IndexedDB belong to another JavaScript realm.
 */
export function toPlainJson(value: unknown) {
  const open = (_key: string, part) => (part?.[Symbol.toStringTag] === 'Map' ? [...part] : part);
  return JSON.parse(JSON.stringify(value, open));
}

/** Runs the steps of a sync in the same order as the page's own scheduler. */
export const syncPage = (computer: PageDevice, player: TestPlayer, connectionFault?: object) =>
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
