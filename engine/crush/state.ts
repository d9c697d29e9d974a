import { Random } from '../core/random';
import { hashOf } from '../core/text';
import type { Dictionary } from './dictionary';
import type { Grid, Path } from './grid';
import type { DictionaryName, Joker, Power } from './rules';
import type { Scored } from './score';

/** With the moves, it gives the whole game. */
export interface Setup {
  readonly rulesVersion: number;
  readonly dictionary: DictionaryName;
  readonly seed: number;
  readonly side: number;
  readonly moves: number;
}

export interface Tile {
  /** It stays with the tile as it falls or is shuffled. */
  readonly id: number;
  readonly letter: string;
  readonly power?: Power;
}

/** By cell. It has holes only in the middle of a move. */
export type Tiles = readonly (Tile | undefined)[];

export interface PathMove {
  readonly path: Path;
  /** An online look-up knows the word, which the dictionary does not. */
  readonly vouched?: boolean;
}

export interface JokerMove {
  readonly joker: Joker;
  readonly targets: readonly number[];
}

export type Move = PathMove | JokerMove;

/** Never changed: a move gives a new one. */
export interface Game {
  readonly setup: Setup;
  readonly dictionary: Dictionary;
  readonly tiles: readonly Tile[];
  /** The distinct words that can be traced. Never 0. */
  readonly available: number;
  readonly movesLeft: number;
  readonly score: number;
  readonly words: readonly Scored[];
  readonly log: readonly Move[];
}

export type Refusal = 'over' | 'bad_path' | 'single_cell' | 'bad_target' | 'not_touching';

/** One stage of a move, with the grid as that stage leaves it. */
export type CrushEvent = { readonly tiles: Tiles } & (
  | { readonly type: 'miss'; readonly path: Path; readonly text: string }
  | { readonly type: 'path'; readonly path: Path; readonly scored: Scored }
  | { readonly type: 'burst'; readonly made?: { readonly cell: number; readonly power: Power } }
  | { readonly type: 'power'; readonly cell: number; readonly power: Power }
  | { readonly type: 'joker'; readonly joker: Joker; readonly cells: readonly number[] }
  | { readonly type: 'fall' | 'refill' | 'reshuffle' }
);

export function gridOf(tiles: readonly Tile[], side: number): Grid {
  return { width: side, letters: tiles.map(({ letter }) => letter).join('') };
}

export function textOf({ tiles }: Game, path: Path): string {
  return path.map((cell) => tiles[cell]!.letter).join('');
}

/** Each step has chance of its own, so that a preview can draw what the move will. The deal is step 0. */
export function chanceAt({ seed }: Setup, step: number): Random {
  return new Random(hashOf(`${seed} ${step}`));
}
