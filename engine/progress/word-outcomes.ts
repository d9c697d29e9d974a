import * as v from 'valibot';
import type { PlayableWord } from '../words/word';
import { PLAYABLE_WORD } from '../words/word-schema';

/**
 * An event of any type can have these lists in its `words` field. None of them is a review. A word
 * comes with all its fields, so that it can be practised without its list or the network.
 */
export interface WordOutcomes {
  /** These words landed or were answered wrongly. They join the player's words. */
  readonly missed?: readonly PlayableWord[];
  /** These words join the player's words too. */
  readonly wanted?: readonly PlayableWord[];
  /** These words leave the player's words. */
  readonly forgotten?: readonly string[];
  /** Only the events of earlier releases have these two lists. */
  readonly slow?: readonly PlayableWord[];
  readonly right?: readonly string[];
}

const WORDS = v.optional(v.array(PLAYABLE_WORD));
const TEXTS = v.optional(
  v.custom<string[]>(
    (texts) => Array.isArray(texts) && texts.every((text) => typeof text === 'string'),
  ),
);
const WORD_OUTCOMES = v.object({
  missed: WORDS,
  slow: WORDS,
  wanted: WORDS,
  right: TEXTS,
  forgotten: TEXTS,
});

export function isWordOutcomes(value: unknown): value is WordOutcomes {
  return v.is(WORD_OUTCOMES, value);
}
