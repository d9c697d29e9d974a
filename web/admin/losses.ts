import type { Change } from './change';

/** What an import takes from an item that it does not remove. */
export interface Loss {
  readonly key: string;
  /** The names of the fields and languages that go. With none, another item takes its place. */
  readonly parts: readonly string[];
}

export function replacedWhole({ key }: Change<unknown>): Loss {
  return { key, parts: [] };
}
