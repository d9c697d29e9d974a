// While a pupil writes a test, every tab and computer of theirs shows that test and no game, since
// any game might show its words. It is stored, so that going offline does not open the games,
// and it ends by the server's word or the test's own timer, since a pupil can set the clock.

import { effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { GUEST, owner, ownerKey } from '../client/account';
import { readJson, removeLocal, watchLocal, writeJson } from '../client/local-store';
import { isRunInPlay } from '../client/sync-state';
import { address, navigate } from '../core/router';
import { fetchPupilStatus } from './api';

const KEY = 'running-test';
const VERSION = 1;
const STORED = v.object({ path: v.string() });
const POLL_EVERY_MS = 30_000;
/** A pupil must still be able to sign out. */
const OPEN_PATHS = /^(account|classes(\/\d+\/write\/\d+)?)$/;

const running = signal<v.InferOutput<typeof STORED> | undefined>(undefined);
/** The server is asked again only for a pupil, and until it has answered once. */
let isWorthAsking = true;
let notes = 0;

export function testAddress(classId: number, testId: number): string {
  return `classes/${classId}/write/${testId}`;
}

/** Records whether the test at this address is running. */
export function noteRunningTest(path: string, isRunning: boolean): void {
  const key = ownerKey(owner.peek(), KEY);
  notes += 1;
  if (isRunning) {
    isWorthAsking = true;
    running.value = { path };
    writeJson(key, VERSION, running.value);
  } else if (running.peek()?.path === path) {
    running.value = undefined;
    removeLocal(key);
  }
}

export function followRunningTest(): void {
  const read = (): void =>
    void (running.value = readJson(ownerKey(owner.peek(), KEY), VERSION, STORED));
  const ask = (): void => void askServer().catch(() => undefined);
  owner.subscribe(() => {
    isWorthAsking = true;
    read();
    ask();
  });
  watchLocal(/running-test$/, read);
  setInterval(ask, POLL_EVERY_MS);
  document.addEventListener('visibilitychange', ask);
  effect(() => {
    const test = running.value;
    // A run of Type would be lost if its page were left.
    if (!test || isRunInPlay.value || OPEN_PATHS.test(address.value.path)) return;
    navigate(test.path, 'replaceState');
  });
}

async function askServer(): Promise<void> {
  const accountId = owner.peek();
  if (accountId === GUEST || !isWorthAsking || document.hidden) return;
  const notesBefore = notes;
  const { isPupil, runningTest: test } = await fetchPupilStatus(accountId);
  if (owner.peek() !== accountId || notes !== notesBefore) return;
  isWorthAsking = isPupil;
  noteRunningTest(
    test ? testAddress(test.classId, test.testId) : (running.peek()?.path ?? ''),
    Boolean(test),
  );
}
