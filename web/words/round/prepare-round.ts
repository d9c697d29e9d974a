import { Random } from '../../../engine/core/random';
import { byNeed, planForTest } from '../../../engine/memory/daily-plan';
import { statusOf } from '../../../engine/memory/remembered-word';
import { beginRound, beginTest } from '../../../engine/memory/round';
import { wordKey } from '../../../engine/words/normalise';
import { type DetailedWord, listedEntryOf } from '../../../engine/words/vocabulary';
import { randomSeed } from '../../client/database';
import { readHistoryState } from '../../client/history-state';
import { loadSource, lookUpRemembered } from '../../client/word-sources';
import { SELECTION_STATE } from '../addresses';
import { CANDIDATES, lookUpOwnWords } from '../own-words';
import { keysOf, type Learning, readLearning } from '../use-learning';
import { usableClues } from './questions';
import { RoundController, type SavedRound } from './round-controller';

export const MAX_TEST_WORDS = 500;
const WORDS_PER_ROUND = 20;
const NEW_WORDS_PER_ROUND = 7;

/** Goes on with the round of this history entry, or else chooses the words of a new one. */
export async function prepareRound(
  isTest: boolean,
  source: string | undefined,
): Promise<RoundController> {
  const saved = RoundController.readSaved();
  const learning = await readLearning();
  // A round that has begun goes on even if its list is gone.
  const loading = source ? loadSource(source).then(({ words }) => words) : Promise.resolve([]);
  const listed = await (saved ? loading.catch(() => []) : loading);
  const otherWords = [
    ...listed,
    ...learning.dated.flatMap((list) => list.source.words),
    ...[...learning.memory.words.values()].map(({ entry }) => entry),
  ];
  if (saved)
    return new RoundController(saved, await lookUpRemembered(saved.entries), source, otherWords);

  const selection = readHistoryState(SELECTION_STATE) as string[] | undefined;
  const wanted =
    source && selection
      ? listed.filter(({ word }) => selection.includes(wordKey(word)))
      : source
        ? wordsOfSource(source, listed, isTest, learning)
        : await lookUpOwnWords(selection ?? learning.plan, learning);
  const askable = wanted.filter((word) => usableClues(word).length > 0);
  const isNew = (key: string): boolean => statusOf(learning.memory.words.get(key)) === 'new';
  const seed = randomSeed();
  const words = isTest ? new Random(seed).shuffle(askable) : limitRound(askable, isNew);
  const keys = keysOf({ words });
  const round: SavedRound = {
    round: isTest ? beginTest(keys) : beginRound(keys, isNew),
    entries: words.map(listedEntryOf),
    turns: keys.map((key) => learning.memory.words.get(key)?.history.length ?? 0),
    unasked: wanted.filter((word) => !askable.includes(word)).map(({ word }) => word),
    restOfSelection: selection?.filter((key) => !keys.includes(key)),
    seed,
    help: 'none',
    typed: [],
  };
  return new RoundController(round, words, source, otherWords);
}

/** A list with a date gives its words for today. Once those are done, it gives whatever needs work most. */
function wordsOfSource(
  id: string,
  words: readonly DetailedWord[],
  isTest: boolean,
  { memory, today, dated }: Learning,
): readonly DetailedWord[] {
  if (isTest) return words.slice(0, MAX_TEST_WORDS);
  const list = dated.find(({ source }) => source.id === id);
  const planned = new Set(list && planForTest(memory, list, today));
  const needed = byNeed(words, memory, today).filter(
    ({ word }) => planned.size === 0 || planned.has(wordKey(word)),
  );
  const isForToday = ({ word }: DetailedWord): boolean =>
    memory.words.get(wordKey(word))?.seenDay !== today;
  return (planned.size === 0 && needed.some(isForToday) ? needed.filter(isForToday) : needed).slice(
    0,
    CANDIDATES,
  );
}

function limitRound(
  words: readonly DetailedWord[],
  isNew: (key: string) => boolean,
): DetailedWord[] {
  const surplus = words.filter(({ word }) => isNew(wordKey(word))).slice(NEW_WORDS_PER_ROUND);
  return words.filter((word) => !surplus.includes(word)).slice(0, WORDS_PER_ROUND);
}
