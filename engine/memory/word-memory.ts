import { dayOf } from '../progress/activity';
import { isOfKind, type Projection } from '../progress/event';
import { isWordOutcomes, type WordOutcomes } from '../progress/word-outcomes';
import { wordKey } from '../words/normalise';
import { bareEntry } from '../words/vocabulary';
import type { PlayableWord } from '../words/word';
import { applyReview } from './apply-review';
import { countLearnt, type RememberedWord } from './remembered-word';
import { REVIEW_EVENT, reviewIn } from './review';

/** The player has been told why their count of learnt words fell. */
export const RECOUNT_SEEN = { type: 'words.recounted', v: 1 } as const;
/** Earlier releases called a word learnt from this box on. */
const OLD_LEARNT_BOX = 2;

export interface WordMemory {
  /** The keys are `wordKey`s. */
  readonly words: Map<string, RememberedWord>;
  hasSeenRecount: boolean;
}

/** This one projection says which words the player knows, for every game, page and report. */
export const WORD_MEMORY: Projection<WordMemory> = {
  name: 'words',
  version: 3,
  empty: (): WordMemory => ({ words: new Map(), hasSeenRecount: false }),
  apply(memory, event): void {
    if (isOfKind(event, RECOUNT_SEEN)) memory.hasSeenRecount = true;
    if (event.words !== undefined && isWordOutcomes(event.words))
      applyOutcomes(memory, event.words);
    const review = reviewIn(event);
    if (review) applyReview(remember(memory, review.word, review.entry), review, dayOf(event));
  },
  isDamaged: (event): boolean =>
    (event.words !== undefined && !isWordOutcomes(event.words)) ||
    (isOfKind(event, REVIEW_EVENT) && !reviewIn(event)),
};

/** Gives the count that an earlier release showed, if it has fallen and the player has not been told. */
export function fallenCount({ words, hasSeenRecount }: WordMemory): number | undefined {
  const before = [...words.values()].filter(({ oldBox }) => oldBox >= OLD_LEARNT_BOX).length;
  return !hasSeenRecount && before > countLearnt(words.values()) ? before : undefined;
}

function applyOutcomes(memory: WordMemory, outcomes: WordOutcomes): void {
  const { missed = [], slow = [], wanted = [], right = [], forgotten = [] } = outcomes;
  for (const word of right) {
    // Nearly every word is its own key, and trying that first is much quicker.
    const known = memory.words.get(word) ?? memory.words.get(wordKey(word));
    if (known && known.oldBox >= 0) known.oldBox += 1;
  }
  for (const entry of [...missed, ...slow]) remember(memory, entry.word, entry).oldBox = 0;
  for (const entry of wanted) {
    const known = remember(memory, entry.word, entry);
    known.oldBox = Math.max(0, known.oldBox);
  }
  for (const word of forgotten) memory.words.delete(wordKey(word));
}

function remember({ words }: WordMemory, word: string, entry?: PlayableWord): RememberedWord {
  const key = wordKey(word);
  if (!words.has(key)) words.set(key, { entry: bareEntry(word), history: [], oldBox: -1 });
  const known = words.get(key)!;
  // The entries are merged, so that a list without meanings does not erase a known meaning.
  if (entry) known.entry = { ...known.entry, ...entry };
  return known;
}
