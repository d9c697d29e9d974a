import type { Level, WordEntry } from '../../engine/words/word';
import { GUEST } from './account';
import { fetchOfflineWords } from './api';
import { withDatabase } from './database';
import { Failure } from './failure';

const FRESH_MS = 60 * 60 * 1000;

/** A copy of the bank for playing offline. It is fetched again when it is an hour old, if it can be. */
export async function keepBank(): Promise<readonly WordEntry[] | undefined> {
  const kept = await withDatabase((database) => database.get('bank', 'words'), GUEST);
  if (kept && Math.abs(Date.now() - kept.at) < FRESH_MS) return kept.words;
  const words = await fetchOfflineWords().catch(() => undefined);
  if (!Array.isArray(words)) return kept?.words;
  await withDatabase((database) => database.put('bank', { at: Date.now(), words }, 'words'), GUEST);
  return words;
}

/** With no wait for the network, if there is a copy. */
export async function bankAtHand(): Promise<readonly WordEntry[] | undefined> {
  const kept = await withDatabase((database) => database.get('bank', 'words'), GUEST);
  return kept?.words ?? keepBank();
}

export async function keptWords(level: Level): Promise<WordEntry[]> {
  const bank = await bankAtHand();
  if (!bank) throw new Failure('no_kept_words');
  const words = bank.filter((word) => word.level === level);
  if (words.length === 0) throw new Failure('no_words');
  return words;
}
