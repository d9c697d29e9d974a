/** A deck is a word set, shuffled by a seed. */
export interface DeckName {
  readonly wordSet: string;
  readonly seed: number;
}

export const DECK_PATTERN = /^[\da-f]{64}-\d{1,10}$/;

export function formatDeckName({ wordSet, seed }: DeckName): string {
  return `${wordSet}-${seed}`;
}

/** The text must match `DECK_PATTERN`. */
export function parseDeckName(text: string): DeckName {
  const [wordSet = '', seed] = text.split('-');
  return { wordSet, seed: Number(seed) };
}
