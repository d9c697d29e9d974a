import { type Dictionary, ENDS_WORD, ROOT } from './dictionary';
import { type Grid, neighboursOf, type Path } from './grid';

const NEIGHBOURS = 8;
/** Nobody cycles through more. */
const MAX_PATHS = 99;

export interface Found {
  readonly word: string;
  readonly path: Path;
}

/**
 * Each word that can be traced, once, with its first path in reading order. A depth-first search
 * that leaves a cell at once when no letter round it can go on with any word.
 */
export function findWords(dictionary: Dictionary, grid: Grid): Found[] {
  const { masks } = dictionary;
  const { letters } = grid;
  /** A cell's letter as a bit, or 0 while the path holds the cell. */
  const bits = Int32Array.from(letters, (letter) => dictionary.bitOf(letter));
  const around = new Int32Array(letters.length);
  const neighbours = new Int16Array(letters.length * NEIGHBOURS);
  const counts = new Uint8Array(letters.length);
  for (let cell = 0; cell < letters.length; cell++) {
    for (const other of neighboursOf(cell, grid)) {
      neighbours[cell * NEIGHBOURS + counts[cell]!++] = other;
      around[cell]! |= bits[other]!;
    }
  }

  const found: Found[] = [];
  const seen = new Uint8Array((masks.length >> 3) + 1);
  const trail = new Int16Array(letters.length);

  const note = (node: number, length: number): void => {
    if (seen[node >> 3]! & (1 << (node & 7))) return;
    seen[node >> 3]! |= 1 << (node & 7);
    const path: number[] = [];
    let word = '';
    for (let step = 0; step < length; step++) word += letters[(path[step] = trail[step]!)]!;
    found.push({ word, path });
  };

  const visit = (cell: number, parent: number, depth: number): void => {
    const bit = bits[cell]!;
    const node = dictionary.childOf(parent, bit);
    const mask = masks[node]!;
    trail[depth] = cell;
    if (mask & ENDS_WORD) note(node, depth + 1);
    if ((mask & around[cell]!) === 0) return;
    bits[cell] = 0;
    for (let at = cell * NEIGHBOURS, end = at + counts[cell]!; at < end; at++) {
      if (mask & bits[neighbours[at]!]!) visit(neighbours[at]!, node, depth + 1);
    }
    bits[cell] = bit;
  };

  for (let cell = 0; cell < letters.length; cell++) {
    if (masks[ROOT]! & bits[cell]!) visit(cell, ROOT, 0);
  }
  return found;
}

/** The ways to trace a text, word or not, in reading order. A list gives each step several letters. */
export function findPaths(grid: Grid, text: string | readonly string[]): Path[] {
  const paths: Path[] = [];
  const follow = (path: Path, choices: Iterable<number>): void => {
    for (const cell of choices) {
      if (paths.length === MAX_PATHS) return;
      if (!text[path.length]?.includes(grid.letters[cell]!) || path.includes(cell)) continue;
      if (path.length + 1 === text.length) paths.push([...path, cell]);
      else follow([...path, cell], neighboursOf(cell, grid));
    }
  };
  follow([], Array.from(grid.letters).keys());
  return paths;
}
